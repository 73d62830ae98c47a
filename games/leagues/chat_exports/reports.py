"""What an import's report shows."""

from dataclasses import dataclass
from datetime import date

from django.contrib.auth.models import User
from django.db.models import Count, QuerySet
from django.utils import translation

from games.leagues.outside.share_texts import Unclear
from games.models import ChatImport, League, OutsideGame, Sender, UnclearResult
from sitekit.languages import ENGLISH


@dataclass(frozen=True)
class UnclearLine:
    sender: Sender | None
    unclear: Unclear
    day: date | None


def finished_imports(league: League) -> QuerySet[ChatImport]:
    return league.chat_imports.filter(worked_on_at=None).order_by("-pk")


def senders_added_to(chat_import: ChatImport) -> QuerySet[Sender]:
    """Each has `added`, the number of their results that came with this import."""
    senders = Sender.objects.filter(results__chat_import=chat_import).select_related("user")
    return senders.annotate(added=Count("results")).order_by("-added", "pk")


def unclear_lines(chat_import: ChatImport, game: OutsideGame) -> list[UnclearLine]:
    rows = chat_import.unclear_results.select_related("chat_name__sender__user")
    return [
        UnclearLine(row.chat_name.sender if row.chat_name else None, _unclear(row), _day(row, game))
        for row in rows.order_by("number", "pk")
    ]


@translation.override(ENGLISH)
def unclear_results_of(user: User) -> list[dict[str, object]]:
    """For the account's download, which is the same in every language."""
    rows = UnclearResult.objects.filter(chat_name__sender__user=user).order_by("pk")
    return [
        {"league": row.chat_import.league.name, "number": row.number, "why": _unclear(row).message}
        for row in rows.select_related("chat_import__league")
    ]


def _unclear(row: UnclearResult) -> Unclear:
    return Unclear(row.number, row.code, row.params)


def _day(row: UnclearResult, game: OutsideGame) -> date | None:
    # A number from the future may be past the calendar's end.
    is_known = row.number is not None and row.code != "number_in_future"
    return game.day_of(row.number or 0) if is_known else None
