from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.models import League, Membership, OutsideResult
from sitekit.admin import NoAdding


@admin.register(League)
class LeagueAdmin(NoAdding, admin.ModelAdmin[League]):
    list_display = fields = ("name", "owner")
    readonly_fields = ["owner"]
    search_fields = ["name", "owner__username"]
    view_on_site = False

    def save_model(self, request: HttpRequest, obj: League, form: Any, change: bool) -> None:
        # The league may have been handed on, or its link renewed, since it was read.
        obj.save(update_fields=["name"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A summary, since Django's lists each of a chat's thousands of results."""
        keys = [league.pk for league in objs]
        counts = {
            "leagues": len(keys),
            "memberships": Membership.objects.filter(league__in=keys).count(),
            "pasted and imported results": OutsideResult.objects.filter(
                sender__league__in=keys
            ).count(),
        }
        return [str(league) for league in objs], counts, set(), []
