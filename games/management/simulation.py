"""Simulated players and games, for screenshots and benchmarks."""

import random
from collections.abc import Callable, Iterator
from datetime import date, datetime, timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.db import transaction

from games.daily import days
from games.daily.puzzles import fill_through, list_key_on
from games.figures.changes import rebuild_tallies
from games.figures.rollup import roll_up
from games.leagues.membership import create_league, join_league
from games.models import Game, League, Player, Puzzle
from sitekit.refusals import Refusal
from solver.casual import casual_game
from solver.words import MAX_ATTEMPTS, score_of

NAME_PREFIX = "sim-"
LEAGUE_SIZE = 6
# Players share this many ways of playing each puzzle, so a million games take little thought.
GAMES_SIMULATED_A_PUZZLE = 40
GIVE_UP_CHANCE = 0.02


@transaction.atomic
def fill_with_demo(
    player_count: int,
    day_count: int,
    turnout: float,
    now: datetime,
    chance: random.Random,
    on_day_done: Callable[[], object] = lambda: None,
) -> int:
    """Replaces any earlier demo, on the list that was chosen last. Returns the number of games."""
    list_key = list_key_on(date.max)
    _clear()
    fill_through(days.today(now) - timedelta(day_count - 1), chance, list_key)
    fill_through(days.today(now), chance)
    players = _create_players(player_count)
    for puzzle in Puzzle.objects.order_by("number"):
        games = _games_of(puzzle, players, turnout, now, chance)
        Game.objects.bulk_create(games, batch_size=2000)
        on_day_done()
    rebuild_tallies(range(1, day_count + 1))
    roll_up(now)
    return Game.objects.count()


def _clear() -> None:
    if Game.objects.filter(player__simulated=False).exists():
        raise Refusal("real_games", "This site has real games. Use another DATA_DIR for a demo.")
    if (
        User.objects.filter(username__startswith=NAME_PREFIX)
        .exclude(player__simulated=True)
        .exists()
    ):
        raise Refusal("name_taken", f"A real account's name starts with “{NAME_PREFIX}”.")
    Game.objects.all().delete()
    League.objects.filter(owner__player__simulated=True).delete()
    User.objects.filter(player__simulated=True).delete()
    Player.objects.filter(simulated=True).delete()
    # Unplayed, and the demo's history has to start at puzzle 1.
    Puzzle.objects.all().delete()


def _create_players(count: int) -> list[Player]:
    no_password = make_password(None)
    names = (f"{NAME_PREFIX}{number:03}" for number in range(1, count + 1))
    users = User.objects.bulk_create(
        (User(username=name, password=no_password) for name in names), batch_size=2000
    )
    league = create_league(users[0], "Simulated league")
    for user in users[1:LEAGUE_SIZE]:
        join_league(league, user)
    players = (Player(user=user, simulated=True) for user in users)
    return Player.objects.bulk_create(players, batch_size=2000)


def _games_of(
    puzzle: Puzzle, players: list[Player], turnout: float, now: datetime, chance: random.Random
) -> Iterator[Game]:
    ways = [
        casual_game(puzzle.answer, chance, puzzle.words) for _ in range(GAMES_SIMULATED_A_PUZZLE)
    ]
    midnight = days.start_of(puzzle.date)
    span = min(now - midnight, timedelta(hours=23))
    for index, player in enumerate(players):
        if chance.random() >= turnout:
            continue
        # Every third player takes the better of two tries, so that the leaderboard has a shape.
        words = min(chance.choices(ways, k=2 if index % 3 == 0 else 1), key=len)
        moment = midnight + chance.random() * span
        game = Game(player_id=player.pk, puzzle_id=puzzle.pk, ranked=True, started_at=moment)
        if len(words) > 1 and chance.random() < GIVE_UP_CHANCE:
            words = words[: min(len(words), MAX_ATTEMPTS) - 1]
        else:
            game.score = score_of(words, puzzle.answer)
            game.finished_at = moment
        game.guesses = ",".join(words)
        yield game
