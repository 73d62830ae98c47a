"""Handing a browser's anonymous games to the account that signs in there."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import Enum
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.daily import days
from games.daily.visitors import Visitor
from games.figures.changes import changing
from games.figures.rollup.upkeep import lock_roll_up
from games.models import Game, Player
from sitekit.wording import fill
from solver.words import MAX_ATTEMPTS

# Sent with `user` and the browser's `key`, inside the adoption's transaction.
browser_adopted = Signal()

_PLAY = ("guesses", "hard_mode", "score", "finished_at", "archive", "choice", "luck")


class Outcome(Enum):
    """What became of a puzzle that was played both ways, as its player is told."""

    ACCOUNTS_STANDS = gettext_noop("Your account had already finished it, so that game stands.")
    JOINED = gettext_noop("Neither game was finished, so the guesses of both are now on one board.")
    BROWSERS_KEPT = gettext_noop("The game that you played here is kept.")
    FORFEITED = gettext_noop(
        "The game that you played here is kept. Leaderboards go by the one begun in your "
        "account, which is unfinished and counts as 7 once its day has closed."
    )


@dataclass(frozen=True)
class Clash:
    number: int
    outcome: Outcome

    def __str__(self) -> str:
        clash = fill(_("You played puzzle {number:,} both signed in and out."), number=self.number)
        return f"{clash} {_(self.outcome.value)}"


@transaction.atomic
def adopt_games(user: User, key: UUID, ranked_day: date | None = None) -> list[Clash]:
    """Adopted games stay off the leaderboards, or people would sign in only on good days.

    A new account has no bad days to hide, so sign-up passes today as `ranked_day`.
    """
    browser_adopted.send(Player, user=user, key=key)
    browser = Visitor(key)
    if not browser.games().exists():
        return []
    lock_roll_up()
    anonymous = browser.players().select_for_update(no_key=True).get()
    account, _is_new = Player.objects.get_or_create(user=user)
    games = anonymous.games.all()
    both = Game.objects.filter(player__in=[anonymous, account], puzzle__in=games.values("puzzle"))
    # Listed before `changing` takes its first count, so that the count includes all these games.
    pairs = _played_twice(account, anonymous)
    with changing(both):
        if anonymous.excluded:
            games.update(excluded=True)
        clashes = [_settle(*pair) for pair in pairs]
        if ranked_day:
            games.filter(puzzle__date=ranked_day).update(ranked=True)
        games.update(player=account)
    return clashes


def unranked_under_way(user: User, now: datetime) -> list[int]:
    """The open puzzles on which the account has an unfinished game that was begun signed out."""
    games = Game.objects.filter(player__user=user, score=None, ranked=False, archive=False)
    still_open = games.filter(puzzle__date__gt=days.last_closed(now))
    return list(still_open.values_list("puzzle", flat=True))


def _played_twice(account: Player, anonymous: Player) -> list[tuple[Game, Game]]:
    def shared(player: Player, other: Player) -> list[Game]:
        games = player.games.filter(puzzle__in=other.games.values("puzzle"))
        return list(games.select_for_update().order_by("puzzle_id"))

    browsers = {game.puzzle_id: game for game in shared(anonymous, account)}
    return [(game, browsers[game.puzzle_id]) for game in shared(account, anonymous)]


def _settle(accounts: Game, browsers: Game) -> Clash:
    """Merges the account's and the browser's games of one puzzle into the account's row.

    A ranked game never gains from guesses made while signed out: they are added to it, or it is
    forfeited.
    """
    words = accounts.words + [word for word in browsers.words if word not in accounts.words]
    if accounts.is_finished:
        outcome = Outcome.ACCOUNTS_STANDS
    elif not browsers.is_finished and len(words) < MAX_ATTEMPTS:
        accounts.hard_mode &= words == accounts.words
        accounts.guesses = ",".join(words)
        outcome = Outcome.JOINED
    else:
        for field in _PLAY:
            setattr(accounts, field, getattr(browsers, field))
        accounts.started_at = min(accounts.started_at, browsers.started_at)
        accounts.excluded |= browsers.excluded
        accounts.forfeited = accounts.ranked
        outcome = Outcome.FORFEITED if accounts.forfeited else Outcome.BROWSERS_KEPT
    browsers.delete()
    accounts.save()
    return Clash(accounts.puzzle_id, outcome)
