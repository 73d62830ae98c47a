"""Which game a league follows, and which day each of its numbers belongs to."""

from datetime import date, datetime, timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from games.daily import days
from games.leagues.membership import (
    create_league,
    league_of_member,
    leagues_of,
    lock_as_owner,
    require_owner,
)
from games.models import League, OutsideGame
from games.models.outside import MAX_GAME_NAME_LENGTH
from sitekit.names import require_name
from sitekit.refusals import Refusal
from sitekit.wording import fill, isolate

WORDLE, WORDLE_DAY_OF_ZERO = "Wordle", date(2021, 6, 19)
MAX_KNOWN_NUMBER = 20_000
EARLIEST_KNOWN_DAY = date(2000, 1, 1)


def game_followed_by(league: League) -> OutsideGame | None:
    return getattr(league, "outside_game", None)


def require_game(league: League) -> OutsideGame:
    """For pages that only such a league has."""
    if game := game_followed_by(league):
        return game
    raise Http404


def game_taking_results(league: League) -> OutsideGame:
    if game := game_followed_by(league):
        return game
    message = _("Only a league that follows another site's game takes pasted or imported results.")
    raise Refusal("not_an_outside_league", message)


def game_owned_by(user: User, league_id: int) -> OutsideGame:
    """For pages that only such a league's owner has."""
    game = require_game(league_of_member(user, league_id))
    require_owner(game.league, user)
    return game


def games_followed_by(user: User) -> QuerySet[OutsideGame]:
    games = OutsideGame.objects.filter(league__in=leagues_of(user))
    return games.select_related("league").order_by("league__name", "pk")


def described_game(name: str, number: int | None, day: date | None, now: datetime) -> OutsideGame:
    """Unsaved, from its name and any one puzzle's number and day. Wordle needs neither."""
    name = require_name(name, MAX_GAME_NAME_LENGTH, _("Give the game's name, such as Wordle."))
    if name.casefold() == WORDLE.casefold():
        name = WORDLE
        if number is None and day is None:
            number, day = 0, WORDLE_DAY_OF_ZERO
    if number is None or day is None:
        message = _("Give the number of one {game} puzzle and its date, such as today's.")
        raise Refusal("calendar_needed", fill(message, game=isolate(name)))
    if not 0 <= number <= MAX_KNOWN_NUMBER:
        message = _("A puzzle's number must be from 0 to {highest:,}.")
        raise Refusal("invalid_number", fill(message, highest=MAX_KNOWN_NUMBER))
    # It is already tomorrow for an owner further east.
    if not EARLIEST_KNOWN_DAY <= day <= days.today(now) + timedelta(min(number, 1)):
        message = _("Give the date of a puzzle that has come out, since {year}.")
        raise Refusal("invalid_date", fill(message, year=EARLIEST_KNOWN_DAY.year))
    return OutsideGame(name=name, day_of_zero=day - timedelta(number))


@transaction.atomic
def create_outside_league(owner: User, name: str, game: OutsideGame, language: str = "") -> League:
    game.league = create_league(owner, name, language)
    game.save()
    return game.league


@transaction.atomic
def correct_game(league: League, game: OutsideGame, by: User) -> None:
    """Results keep their numbers, and so move to the days that those now have."""
    lock_as_owner(league, by)
    OutsideGame.objects.filter(league=league).update(name=game.name, day_of_zero=game.day_of_zero)
