from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from arena import access
from arena.coach.asking import ask_for_coaching
from arena.coach.panels import panel_for
from arena.pages.entry import sign_in_and_return
from sitekit.refusals import Refusal
from sitekit.users import signed_in_user


@require_safe
def panel(request: HttpRequest, pk: int) -> HttpResponse:
    """The fragment with which a page follows the coach's progress."""
    coach = panel_for(request.user, access.visible_submission(request.user, pk))
    return render(request, "arena/coach/panel.html", {"coach": coach})


@require_POST
def ask(request: HttpRequest, pk: int) -> HttpResponse:
    """It needs no `once`, whose receipt would also turn away a retry after a refusal."""
    if not request.user.is_authenticated:
        return sign_in_and_return(pk)
    author = signed_in_user(request)
    submission = access.own_submission(author, pk)
    try:
        ask_for_coaching(author, submission, timezone.now())
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect(submission)
    return redirect(f"{submission.get_absolute_url()}#coach")
