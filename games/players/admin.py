"""Games and players: looking at them, excluding them and restoring them."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import CHANGE, LogEntry
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.daily.admin.spoilers import SpoilerAdmin
from games.models import Game, Player
from games.players.moderation import delete_games, set_games_excluded, set_players_excluded
from sitekit.admin import NoAdding
from sitekit.users import signed_in_user


class ExcludingAdmin(NoAdding, admin.ModelAdmin[Any]):
    """Both the actions and the form's checkbox go through `set_excluded`."""

    set_excluded: Callable[[QuerySet[Any], bool], None]
    path_from_game: str
    why_still_out: str
    actions = ["exclude_selected", "restore_selected"]
    show_full_result_count = False

    @admin.action(description="Exclude selected %(verbose_name_plural)s", permissions=["change"])
    def exclude_selected(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self._apply(request, rows, True, "Excluded")

    @admin.action(description="Restore selected %(verbose_name_plural)s", permissions=["change"])
    def restore_selected(self, request: HttpRequest, rows: QuerySet[Any]) -> None:
        self._apply(request, rows, False, "Restored")

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        rows = self.model.objects.filter(pk=obj.pk)
        self.set_excluded(rows, obj.excluded)
        if not obj.excluded:
            self._warn_of_games_still_out(request, rows)

    def _apply(self, request: HttpRequest, rows: QuerySet[Any], excluded: bool, done: str) -> None:
        # The list's own filter may be on what is about to change.
        rows = self.model.objects.filter(pk__in=list(rows.values_list("pk", flat=True)))
        changed = list(rows.exclude(excluded=excluded))
        self.set_excluded(rows, excluded)
        LogEntry.objects.log_actions(signed_in_user(request).pk, changed, CHANGE, f"{done}.")
        self.message_user(request, f"{done} {len(changed)} of the {rows.count()} selected.")
        if not excluded:
            self._warn_of_games_still_out(request, rows)

    def _warn_of_games_still_out(self, request: HttpRequest, restored: QuerySet[Any]) -> None:
        games = Game.objects.filter(**{f"{self.path_from_game}__in": restored})
        if still_out := games.count() - games.included().count():
            warning = f"Games that still count nowhere, {self.why_still_out}: {still_out}."
            self.message_user(request, warning, messages.WARNING)


@admin.register(Game)
class GameAdmin(ExcludingAdmin, SpoilerAdmin):
    set_excluded = staticmethod(set_games_excluded)
    path_from_game = "pk"
    why_still_out = "because their player is excluded"
    spoiler_field = "guesses"
    list_display = ("id", "puzzle", "player", "status", "score", "words", "archive", "excluded")
    list_filter = ["excluded", "archive", "hard_mode"]
    list_select_related = ["puzzle", "player__user"]
    search_fields = ["player__user__username"]
    readonly_fields = (
        *("puzzle", "player", "status", "score", "words", "hard_mode"),
        *("archive", "ranked", "forfeited", "started_at", "finished_at"),
    )
    fields = (*readonly_fields, "excluded")

    def words(self, game: Game) -> str:
        return self.spoiler(game, game.puzzle)

    def delete_model(self, request: HttpRequest, obj: Game) -> None:
        delete_games(Game.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Game]) -> None:
        delete_games(queryset)


@admin.register(Player)
class PlayerAdmin(ExcludingAdmin):
    set_excluded = staticmethod(set_players_excluded)
    path_from_game = "player"
    why_still_out = "because they were excluded one by one"
    list_display = ("__str__", "their_games", "simulated", "excluded")
    list_filter = ["excluded", "simulated", ("user", admin.EmptyFieldListFilter)]
    list_select_related = ["user"]
    ordering = ["user__username", "pk"]
    search_fields = ["user__username"]
    readonly_fields = ("user", "their_games", "simulated")
    fields = (*readonly_fields, "excluded")

    def their_games(self, player: Player) -> str:
        url = reverse("admin:games_game_changelist", query={"player__id__exact": str(player.pk)})
        return format_html('<a href="{}">Games</a>', url)
