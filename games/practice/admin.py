from django.contrib import admin
from django.http import HttpRequest

from games.models import PracticeGame
from sitekit.admin import NoAdding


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
