from django.contrib import admin

from games.models import League
from sitekit.admin import NoAdding


@admin.register(League)
class LeagueAdmin(NoAdding, admin.ModelAdmin[League]):
    list_display = fields = ("name", "owner")
    readonly_fields = ["owner"]
    search_fields = ["name", "owner__username"]
    view_on_site = False
