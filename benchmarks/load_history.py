"""A year of games, made in SQL. `load_scale` runs these functions inside its sites."""

import time
import uuid
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import connection, transaction
from django.utils import timezone

from games.daily import days
from games.daily.puzzles import fill_through
from games.figures.changes import rebuild_tallies
from games.figures.rollup import roll_up
from games.models import Game, League, Membership, Player, Puzzle, RolledUpTotals
from games.players.adoption import adopt_games
from solver.words import ANSWERS

DAYS = 365
LEAGUE_SIZES = (20, 500)
OPENERS = "".join(ANSWERS[::5])

_USERS = """
    INSERT INTO auth_user (username, password, first_name, last_name, email, is_superuser,
        is_staff, is_active, date_joined)
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count})
    SELECT 'player' || n, '!', '', '', '', n = 1, n = 1, TRUE, CURRENT_TIMESTAMP FROM numbers
"""
_PLAYERS = """
    INSERT INTO games_player (id, user_id, excluded, simulated)
    SELECT {new_key}, id, FALSE, TRUE FROM auth_user
"""
_NEW_KEY = {"sqlite": "lower(hex(randomblob(16)))", "postgresql": "gen_random_uuid()"}
# Everyone plays every day. A square modulo a prime stands in for a seeded roll of 0 to 99.
_GAMES = """
    INSERT INTO games_game (player_id, puzzle_id, guesses, score, started_at, finished_at,
        ranked, hard_mode, archive, forfeited, excluded)
    SELECT id, number, substr('{openers}', 1 + 5 * (seed % {opener_count}), 5) || ',' || answer,
        CASE WHEN roll < 2 THEN NULL WHEN roll < 6 THEN 2 WHEN roll < 28 THEN 3
            WHEN roll < 62 THEN 4 WHEN roll < 85 THEN 5 WHEN roll < 96 THEN 6 ELSE 7 END,
        CURRENT_TIMESTAMP, CASE WHEN roll >= 2 THEN CURRENT_TIMESTAMP END,
        TRUE, FALSE, FALSE, FALSE, FALSE
    FROM (
        SELECT *, CAST(seed AS BIGINT) * seed % 1000003 % 100 AS roll FROM (
            SELECT id, number, answer, (user_id * 7919 + number * 104729) % 1000003 AS seed
            FROM games_puzzle CROSS JOIN games_player WHERE number = {number}
        ) AS seeded
    ) AS rolled
"""


@transaction.atomic
def fill(player_count: int) -> None:
    today = days.today(timezone.now())
    fill_through(today - timedelta(DAYS - 1))
    fill_through(today)
    with connection.cursor() as cursor:
        cursor.execute(_USERS.format(count=player_count))
        cursor.execute(_PLAYERS.format(new_key=_NEW_KEY[connection.vendor]))
        # Checking millions of foreign keys, or a small cache, would take most of the time.
        is_sqlite = connection.vendor == "sqlite"
        hurry = (
            "PRAGMA cache_size = -500000" if is_sqlite else "SET session_replication_role = replica"
        )
        cursor.execute(hurry)
        for number in range(1, DAYS + 1):
            cursor.execute(
                _GAMES.format(openers=OPENERS, opener_count=len(OPENERS) // 5, number=number)
            )
    for size in LEAGUE_SIZES:
        members = User.objects.order_by("pk")[:size]
        league = League.objects.create(name=f"League of {size}", owner=members[0])
        Membership.objects.bulk_create(Membership(league=league, user=each) for each in members)
    newcomer = User.objects.create_user("newcomer")
    Player.objects.create(user=newcomer)
    Membership.objects.create(
        league=League.objects.create(name="Empty", owner=newcomer), user=newcomer
    )
    rebuild_tallies(range(1, DAYS + 1))


def adopt_uncounted_game() -> tuple[float, int]:
    """Seconds for a sign-in that brings an archive game, and how many others' sums it changed."""
    now, user = timezone.now(), User.objects.get(username="player2")
    roll_up(now)
    others = RolledUpTotals.objects.exclude(player__user=user).values_list("pk", "games", "margin")
    before = set(others)
    browser = Player.objects.create(id=uuid.uuid4())
    puzzle = Puzzle.objects.get(number=DAYS // 2)
    Game.objects.create(
        player=browser, puzzle=puzzle, guesses="fuzzy", archive=True, started_at=now
    )
    started = time.perf_counter()
    adopt_games(user, browser.pk)
    return time.perf_counter() - started, len(before - set(others.all()))
