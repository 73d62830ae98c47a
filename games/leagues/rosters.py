"""Who was in a league when each month closed. Only they can win that month.

Games outlast their account and only an admin can change them, so the roster is enough to fix the
winners. Every change of members stores the missing rosters first, so a roster is right however late
it is stored.
"""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from games.daily import days
from games.models import Game, League, MonthRoster, Player, Puzzle


def first_open_month(now: datetime) -> date:
    return (days.last_closed(now) + timedelta(1)).replace(day=1)


def current_roster(league: League) -> list[str]:
    """Excluded players are on it, so that an admin can give them their win back."""
    players = Player.objects.filter(user__memberships__league=league, user__is_active=True)
    return [str(key) for key in players.values_list("pk", flat=True)]


def store_rosters(league: League, now: datetime) -> None:
    """Call under the league's lock, before changing its members."""
    stored = league.rosters.values_list("month", flat=True)
    if missing := set(_closed_months(now)).difference(stored):
        players = current_roster(league)
        MonthRoster.objects.bulk_create(
            MonthRoster(league=league, month=month, players=players) for month in missing
        )


def store_every_leagues_rosters(now: datetime) -> None:
    """Guards against changes that skip the site's own functions, such as an UPDATE of accounts."""
    if not (months := _closed_months(now)):
        return
    for key in list(League.objects.exclude(rosters__month=months[-1]).values_list("pk", flat=True)):
        with transaction.atomic():
            if league := League.objects.select_for_update(no_key=True).filter(pk=key).first():
                store_rosters(league, now)


def _closed_months(now: datetime) -> list[date]:
    """Those in which anyone played, the oldest first."""
    played = Puzzle.objects.filter(Exists(Game.objects.filter(puzzle=OuterRef("pk"))))
    return list(played.filter(date__lt=first_open_month(now)).dates("date", "month"))
