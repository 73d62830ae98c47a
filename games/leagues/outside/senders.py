"""Whose results a league shows, and the ids that its pages and API know them by."""

from collections.abc import Iterable

from django.db.models import Avg, Count, Exists, OuterRef, Q, QuerySet

from games.leagues.membership import members_of
from games.models import League, OutsideResult, Sender


def id_of(sender: Sender) -> int:
    """A member's is their account's. A guest's is negative, so that one route serves both."""
    return sender.user_id or -sender.pk


def guests_of(league: League) -> QuerySet[Sender]:
    return league.senders.filter(user=None)


def shown_senders(league: League, among: Iterable[int] | None = None) -> list[Sender]:
    """Someone who has left keeps their results out of sight, and has them again on rejoining."""
    senders = list(league.senders.filter(_is_shown(league)).select_related("user"))
    wanted = None if among is None else set(among)
    return [sender for sender in senders if wanted is None or id_of(sender) in wanted]


def with_figures(senders: QuerySet[Sender]) -> list[Sender]:
    """By name, each with its `games` and `average`."""
    counted = senders.annotate(games=Count("results"), average=Avg("results__score"))
    return sorted(counted.select_related("user"), key=lambda each: (str(each).casefold(), each.pk))


def senders_with_results(league: League) -> list[Sender]:
    has_results = Exists(OutsideResult.objects.filter(sender=OuterRef("pk")))
    return with_figures(league.senders.filter(_is_shown(league), has_results))


def _is_shown(league: League) -> Q:
    return Q(user=None) | Q(user__in=members_of(league))
