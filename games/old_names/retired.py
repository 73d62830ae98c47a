"""Released names that nothing here uses any more."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any
from uuid import UUID

from django.http import HttpRequest

from games.figures.rollup.queries import ROLL_UPS, totals_over
from games.figures.totals import Totals
from games.leaderboard.pages import site_board_context
from games.leagues.pages.league import league_board_context
from games.models import League
from solver.wordlist import ORIGINAL
from wordlists.models import StoredList

KEYBOARD_ROWS = ORIGINAL.key_rows
MOST_GROUPS = 3**ORIGINAL.length


def combined(parts: Iterable[dict[UUID, Totals]]) -> dict[UUID, Totals]:
    whole: dict[UUID, Totals] = {}
    for part in parts:
        for player, totals in part.items():
            whole[player] = whole[player] + totals if player in whole else totals
    return whole


def rolled_up() -> tuple[int, dict[UUID, Totals]]:
    """The last puzzle that is summed, and the totals up to it."""
    through = ROLL_UPS.values_list("through", flat=True).first() or 0
    return through, totals_over(range(1, through + 1), through)


def name_in_links(stored: StoredList, now: datetime) -> str:
    """Every link names its list, so that it outlasts a switch. `now` makes no difference."""
    return stored.name


def leaderboard_context(request: HttpRequest, league: League | None = None) -> dict[str, Any]:
    return league_board_context(request, league) if league else site_board_context(request)
