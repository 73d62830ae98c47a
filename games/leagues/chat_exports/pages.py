from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.leagues.chat_exports import reports
from games.leagues.chat_exports.importing import MAX_UNCLEAR_KEPT, import_chat, undo_import
from games.leagues.chat_exports.limits import MAX_EXPORT_BYTES, MAX_EXPORT_MEGABYTES, too_large
from games.leagues.chat_exports.uploads import ExportUpload
from games.leagues.outside.following import game_owned_by
from games.models import ChatImport, League
from sitekit.refusals import NotFound, Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user
from sitekit.wording import fill


class ExportForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("The chat's export"),
        widget=forms.FileInput({"data-max-bytes": MAX_EXPORT_BYTES}),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field = self.fields["file"]
        field.widget.attrs["data-too-large"] = too_large().message
        hint = _("A .txt, .zip or .json file, with up to {size} MB in it.")
        field.help_text = fill(hint, size=MAX_EXPORT_MEGABYTES)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
@once
def upload(request: HttpRequest, league_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    form = ExportForm(request.POST, request.FILES) if request.method == "POST" else ExportForm()
    if form.is_valid():
        owner, file = signed_in_user(request), form.cleaned_data["file"]
        try:
            return redirect(import_chat(league, owner, file.read(), timezone.now()))
        except Refusal as refusal:
            form.add_error("file", refusal.message)
    context = {"league": league, "form": form, "imports": reports.finished_imports(league)}
    return render(request, "games/leagues/chat_exports/upload.html", context)


upload.large_upload = ExportUpload()  # type: ignore[attr-defined]


@require_safe
@login_required
@never_cache
def report(request: HttpRequest, league_id: int, import_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    chat_import = _import_of(league, import_id)
    context = {
        "league": league,
        "import": chat_import,
        "senders": reports.senders_added_to(chat_import),
        "unclear_lines": reports.unclear_lines(chat_import, league.outside_game),
        "max_unclear_kept": MAX_UNCLEAR_KEPT,
    }
    return render(request, "games/leagues/chat_exports/report.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
@once
def undo(request: HttpRequest, league_id: int, import_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    chat_import = _import_of(league, import_id)
    if request.method == "POST":
        undo_import(chat_import, signed_in_user(request))
        messages.success(request, _("The import is undone."))
        return redirect("league-import", league.pk)
    context = {
        "league": league,
        "import": chat_import,
        "results": chat_import.results.count(),
        "has_other_imports": reports.finished_imports(league).exclude(pk=import_id).exists(),
    }
    return render(request, "games/leagues/chat_exports/undo.html", context)


def _import_of(league: League, import_id: int) -> ChatImport:
    if chat_import := reports.finished_imports(league).filter(pk=import_id).first():
        return chat_import
    raise NotFound("not_found", _("This league has no such import. It may have been undone."))
