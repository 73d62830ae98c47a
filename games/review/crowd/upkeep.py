"""Updates each day's tree from its counted games, in small steps. Playing a guess never does."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import reduce
from operator import add

from django.db import transaction
from django.db.models import Exists, F, OuterRef

from games.models import CrowdDay, CrowdGame, CrowdPosition, Game, Puzzle, Tally
from solver.review import ChoiceAndLuck

# The scheduler's other chores wait for this one. A pass may take about twice as long.
PASS_SECONDS = 0.3
# Six positions a game stay well within what a query may list.
MAX_GAMES_AT_ONCE = 500


@dataclass
class _Change:
    games: int = 0
    choice: float = 0
    luck: float = 0


def note_changed_games(puzzle_numbers: Iterable[int]) -> None:
    """Marks these days' trees out of date, since a change may leave their tallies the same.

    Call it in the transaction that changes the games.
    """
    CrowdDay.objects.filter(pk__in=set(puzzle_numbers)).update(changes=F("changes") + 1)


def follow_crowds(seconds: float = PASS_SECONDS) -> None:
    """The newest day first. Whatever the time does not allow is left for the next call."""
    deadline = time.monotonic() + seconds
    for tally in _days_behind():
        while not _advance(tally.puzzle, tally.played, seconds):
            if time.monotonic() >= deadline:
                return
        if time.monotonic() >= deadline:
            return


def _days_behind() -> Iterator[Tally]:
    tallies = Tally.objects.alias(games=reduce(add, map(F, Tally.COLUMNS)))
    level = CrowdDay.objects.filter(
        pk=OuterRef("pk"), changes_seen=F("changes"), played_seen=OuterRef("games")
    )
    behind = tallies.exclude(Exists(level)).exclude(games=0, puzzle__crowd=None)
    yield from behind.select_related("puzzle").order_by("-pk")


def _advance(puzzle: Puzzle, played: int, seconds: float) -> bool:
    """Adds or removes one batch of games, and returns whether the tree is now up to date.

    `played` and the day's row are read before the games, so after a change in between the day still
    looks out of date, and is advanced again.
    """
    day, _ = CrowdDay.objects.get_or_create(puzzle=puzzle)
    differences = _differences(day) if puzzle.has_a_review else []
    measurer = ChoiceAndLuck(puzzle.answer, puzzle.words)
    # The time starts after the games are found, or on a large day finding them could use it all.
    deadline = time.monotonic() + seconds
    changes: dict[str, _Change] = defaultdict(_Change)
    done = []
    for game, sign in differences:
        guesses = game.guesses.split(",")
        # No move is made from the last position.
        figures = [*measurer.figures(guesses, hard_mode=game.hard_mode), (0, 0)]
        for turns, (choice, luck) in enumerate(figures):
            change = changes[",".join(guesses[:turns])]
            change.games += sign
            change.choice += sign * choice
            change.luck += sign * luck
        done.append((game, sign))
        if time.monotonic() >= deadline:
            break
    is_level = len(done) == len(differences) < MAX_GAMES_AT_ONCE
    with transaction.atomic():
        if not _record(day, done):
            return False
        _move_positions(day, changes)
        seen = {"changes_seen": day.changes, "played_seen": played} if is_level else {}
        CrowdDay.objects.filter(pk=day.pk).update(
            choice=F("choice") + sum(change.choice for change in changes.values()),
            luck=F("luck") + sum(change.luck for change in changes.values()),
            steps=F("steps") + 1,
            **seen,
        )
    return is_level


def _differences(day: CrowdDay) -> list[tuple[CrowdGame, int]]:
    """Games to put in, with 1, and games to take out, with -1."""
    counted = Game.objects.counted().filter(puzzle=day.pk)
    # Sorted, so that consecutive games start with the same guesses and share the bot's work.
    new = counted.exclude(Exists(CrowdGame.objects.filter(pk=OuterRef("pk")))).order_by("guesses")
    rows = new.values("guesses", "hard_mode", game_id=F("pk"))[:MAX_GAMES_AT_ONCE]
    coming = [(CrowdGame(day=day, **row), 1) for row in rows]
    leaving = day.entered.exclude(Exists(counted.filter(pk=OuterRef("pk"))))
    return coming + [(game, -1) for game in leaving[: MAX_GAMES_AT_ONCE - len(coming)]]


def _record(day: CrowdDay, done: list[tuple[CrowdGame, int]]) -> bool:
    """False if another scheduler has taken a step since the day was read, or it is deleted."""
    if not CrowdDay.objects.select_for_update().filter(pk=day.pk, steps=day.steps):
        return False
    CrowdGame.objects.filter(pk__in=[game.pk for game, sign in done if sign < 0]).delete()
    CrowdGame.objects.bulk_create(game for game, sign in done if sign > 0)
    return True


def _move_positions(day: CrowdDay, changes: dict[str, _Change]) -> None:
    stored = day.positions.filter(guesses__in=list(changes))
    before = {position.guesses: position for position in stored}
    after = []
    for guesses, change in changes.items():
        old = before.get(guesses, _Change())
        if games := old.games + change.games:
            position = CrowdPosition(day=day, guesses=guesses, earlier=guesses.rpartition(",")[0])
            position.games = games
            position.choice, position.luck = old.choice + change.choice, old.luck + change.luck
            after.append(position)
    stored.delete()
    CrowdPosition.objects.bulk_create(after)
