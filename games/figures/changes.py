"""Keeps tallies and the roll-up true when games change other than by a guess."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import Count, F, QuerySet
from django.db.models.functions import Greatest
from django.dispatch import Signal

from games.daily.line import drop_line_on_commit, drop_lines_on_commit
from games.figures.rollup import discard_from
from games.figures.rollup.upkeep import lock_roll_up, note_recount, updating_roll_up
from games.models import Game, GameQuerySet, Tally

# More than a decade of one player's games, and well within what a query may list.
MAX_GAMES_MOVED = 5000

# Both are sent inside the change's transaction. The first comes with `puzzle_numbers`.
games_changed = Signal()
rankings_changed = Signal()


@contextmanager
def changing(games: QuerySet[Game]) -> Iterator[None]:
    """Wraps any change to games other than a guess, and moves every sum by the difference."""
    with transaction.atomic():
        lock_roll_up()
        # With the games locked, a guess that is finishing one either commits before the first
        # count, or waits and sees this change.
        locked = Game.objects.filter(pk__in=games.values("pk")).select_for_update().order_by("pk")
        puzzle_of = dict(locked.values_list("pk", "puzzle"))
        if len(puzzle_of) > MAX_GAMES_MOVED:
            yield
            rebuild_tallies(puzzle_of.values())
            return
        # By id, because the caller's filter may be on what is about to change.
        same_games = Game.objects.filter(pk__in=list(puzzle_of))
        before = _scores(same_games)
        with updating_roll_up(same_games):
            yield
        gained = _scores(same_games)
        gained.subtract(before)
        _move_tallies(gained)
        games_changed.send(Game, puzzle_numbers=set(puzzle_of.values()))


@transaction.atomic
def rebuild_tallies(puzzle_numbers: Iterable[int]) -> None:
    """Recount these puzzles from all of their games, after a change in bulk."""
    numbers = set(puzzle_numbers)
    if not numbers:
        return
    discard_from(min(numbers))
    # Locking first makes a finish either visible to the count or added after it, never both.
    locked = Tally.objects.select_for_update(of=["self"]).filter(pk__in=numbers).order_by("pk")
    tallies = list(locked.select_related("puzzle"))
    counts = _scores(Game.objects.filter(puzzle__in=numbers))
    for tally in tallies:
        for score, column in enumerate(Tally.COLUMNS, start=1):
            setattr(tally, column, counts[tally.pk, score])
        drop_line_on_commit(tally.puzzle)
    Tally.objects.bulk_update(tallies, Tally.COLUMNS, batch_size=100)
    games_changed.send(Game, puzzle_numbers=numbers)
    rankings_changed.send(Game)


def _scores(games: GameQuerySet) -> Counter[tuple[int, int]]:
    rows = games.counted().values_list("puzzle", "score").annotate(Count("pk"))
    return Counter({(number, score): count for number, score, count in rows})


def _move_tallies(gained: Counter[tuple[int, int]]) -> None:
    puzzles_by_move = defaultdict(list)
    played_more = Counter[int]()
    for (number, score), games in gained.items():
        if games:
            puzzles_by_move[Tally.COLUMNS[score - 1], games].append(number)
            played_more[number] += games
    for (column, games), numbers in puzzles_by_move.items():
        # Never below zero: a game that was stored without `play_guess` is in no tally, but can
        # still be excluded.
        Tally.objects.filter(pk__in=numbers).update(**{column: Greatest(F(column) + games, 0)})
    note_recount(played_more)
    drop_lines_on_commit(list(played_more))
