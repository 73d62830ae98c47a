from typing import Any

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone

from games.daily.admin.blocked_words import FILE_HELP, block_and_tell
from games.daily.blocking import check_some_are_left
from games.daily.puzzles import daily_list
from games.daily.schedule import use_list
from games.models import Puzzle
from wordlists.admin import NewListForm, StoredListAdmin, word_file
from wordlists.drafting import WordsToBlock, read_words_to_block
from wordlists.models import StoredList


class NewDailyListForm(NewListForm):
    blocked = forms.FileField(label="Blocked words", required=False, help_text=FILE_HELP)
    to_block: WordsToBlock | None = None

    def read_files(self) -> None:
        super().read_files()
        if upload := self.cleaned_data["blocked"]:
            self.to_block = read_words_to_block(word_file(upload), self.draft.words)
            check_some_are_left(self.draft.words.answers, self.to_block.words)


class DailyListAdmin(StoredListAdmin):
    """Practice adds its own button, and registers the whole."""

    change_form_template = "admin/games/word_list.html"
    add_form = NewDailyListForm

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        may_block = _may_block(request)
        return [name for name in super().get_fields(request, obj) if name != "blocked" or may_block]

    def save_model(self, request: HttpRequest, obj: StoredList, form: Any, change: bool) -> None:
        if form.to_block and not _may_block(request):
            raise PermissionDenied
        super().save_model(request, obj, form, change)
        if form.to_block:
            block_and_tell(self, request, obj, form.to_block)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.use_view)
        return [path("<slug:key>/use/", view, name="wordlists_storedlist_use"), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **options: Any
    ) -> HttpResponse:
        context["todays_list"] = daily_list(timezone.now())
        context["last_puzzle"] = Puzzle.objects.first()
        context["may_use"] = may_choose_words(request)
        response: HttpResponse = super().render_change_form(request, context, *args, **options)
        return response

    def use_view(self, request: HttpRequest, key: str) -> HttpResponse:
        if not may_choose_words(request):
            raise PermissionDenied
        stored = get_object_or_404(StoredList, pk=key)
        # After signing in, the admin is sent back here with a GET, which must change nothing.
        if request.method == "POST":
            first_day = use_list(stored, timezone.now())
            self.log_change(request, stored, "Made the daily list.")
            self.message_user(request, f"The daily list is {stored} from {first_day}.")
        return redirect("admin:wordlists_storedlist_change", key)


def may_choose_words(request: HttpRequest) -> bool:
    return request.user.has_perm("games.change_puzzle")


def _may_block(request: HttpRequest) -> bool:
    return request.user.has_perm("games.add_blockedword")
