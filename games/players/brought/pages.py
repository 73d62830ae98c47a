from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.daily import days
from games.daily.visitors import Visitor, visitor_of
from games.players.brought.forms import PastedRecordForm, TypedRecordForm
from games.players.brought.keeping import bring_record, brought_by, remove_record
from sitekit.drafts import keeps_draft
from sitekit.rate_limits import spend
from sitekit.refusals import Refusal
from sitekit.repeats import once


@keeps_draft
@once
def bring(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    brought = brought_by(visitor)
    is_pasted = "saved" in request.POST
    is_typed = request.method == "POST" and not is_pasted
    pasted = PastedRecordForm(request.POST if is_pasted else None)
    typed = TypedRecordForm(
        request.POST if is_typed else None, initial=model_to_dict(brought) if brought else {}
    )
    if _saved(request, visitor, pasted if is_pasted else typed):
        saved = (
            _("Your record is saved.")
            if visitor.user
            else _("Your record is saved for this browser.")
        )
        messages.success(request, saved)
        return redirect("me")
    context = {"brought": brought, "typed": typed, "pasted": pasted}
    return render(request, "games/players/brought/bring.html", context)


@require_POST
@once
def remove(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    if remove_record(visitor):
        messages.success(request, _("The record that you brought is removed."))
    elif visitor.user:
        messages.info(request, _("There was no brought record to remove."))
    else:
        messages.info(
            request, _("This browser has no brought record. Sign in to remove an account's.")
        )
    return redirect("me")


def _saved(
    request: HttpRequest, visitor: Visitor, form: TypedRecordForm | PastedRecordForm
) -> bool:
    if not form.is_valid():
        return False
    now = timezone.now()
    try:
        if not visitor.user:
            # Like a first guess, it stores a row for a stranger.
            spend(request, "new_games")
        bring_record(visitor, form.figures(), form.day(days.today(now)), now)
    except Refusal as refusal:
        form.add_error(None, refusal.message)
    return not form.errors
