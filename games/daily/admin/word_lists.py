from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils import timezone

from games.daily.puzzles import daily_list
from games.daily.schedule import use_list
from games.models import Puzzle
from wordlists.admin import StoredListAdmin
from wordlists.models import StoredList


class DailyListAdmin(StoredListAdmin):
    """Practice adds its own button, and registers the whole."""

    change_form_template = "admin/games/word_list.html"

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
