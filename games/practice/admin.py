from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path

from games.daily.admin.word_lists import DailyListAdmin, may_choose_words
from games.models import PracticeGame
from games.practice.lists import offer_for_practice, withdraw_from_practice
from sitekit.admin import NoAdding
from wordlists.models import StoredList


@admin.register(StoredList)
class OfferedListAdmin(DailyListAdmin):
    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.offer_view)
        route = path("<slug:key>/offer/", view, name="wordlists_storedlist_offer")
        return [route, *super().get_urls()]

    def offer_view(self, request: HttpRequest, key: str) -> HttpResponse:
        if not may_choose_words(request):
            raise PermissionDenied
        stored = get_object_or_404(StoredList, pk=key)
        if "offer" in request.POST:
            offer_for_practice(stored)
            self.log_change(request, stored, "Offered for practice.")
            self.message_user(request, f"Players can now choose {stored} in practice.")
        elif "withdraw" in request.POST:
            withdraw_from_practice(stored)
            self.log_change(request, stored, "Withdrawn from practice.")
            self.message_user(request, f"Practice offers {stored} only while it is the daily list.")
        return redirect("admin:wordlists_storedlist_change", key)


@admin.register(PracticeGame)
class PracticeGameAdmin(NoAdding, admin.ModelAdmin[PracticeGame]):
    """For looking and deleting. It shows no word: admins are sent challenges too."""

    list_display = ("id", "user", "word_list", "status", "score", "hard_mode", "started_at")
    fields = readonly_fields = (*list_display, "finished_at")
    list_filter = ["hard_mode", ("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user", "word_list"]
    search_fields = ["user__username"]
    show_full_result_count = False
    view_on_site = False

    def has_change_permission(self, request: HttpRequest, obj: PracticeGame | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: PracticeGame | None = None) -> bool:
        """Whoever may delete an account may delete its games, which Django checks one by one."""
        goes_with_account = bool(obj and obj.user_id) and request.user.has_perm("auth.delete_user")
        return goes_with_account or super().has_delete_permission(request, obj)
