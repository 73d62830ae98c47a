from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.models import League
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
