"""Making the roll-up, and keeping it true when summed games change."""

import json
import uuid
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Case, F, Max, Value, When
from django.utils import timezone

from games.daily.puzzles import last_closed_number
from games.figures.rollup.measures import (
    MEASURES,
    OPENERS,
    QUICK_WINS,
    SUMMED_FIELD,
    TOTALS,
    UNFINISHED,
    Measure,
    PartSums,
    add_into,
    parts_of,
    total_of,
)
from games.figures.rollup.queries import ROLL_UPS, SummedDays, stored
from games.figures.totals import field_of
from games.models import Game, GameQuerySet, Puzzle, RolledUpDay, RolledUpTotals, RollUp

# A finish that was judged just in time may still be committing as its day closes.
SETTLING_TIME = timedelta(minutes=10)

# Plain SQL, because on SQLite guesses wait while these rows are written, and the ORM would spend
# that time building them.
_INSERT_TOTALS = """
    INSERT INTO games_rolleduptotals
        (player_id, through, games, points, compared, margin, parts, quick_wins)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)
"""


def roll_up(now: datetime) -> None:
    """Sums under no lock. If games change meanwhile it stores nothing, and the next call will."""
    head, _ = ROLL_UPS.get_or_create(pk=1)
    summed = SummedDays.trusted(head, _last_to_sum(now))
    through = max(summed.through, _last_to_sum(now - SETTLING_TIME))
    if through == summed.through and not summed.moved and (through or not _has_sums(head)):
        return
    # Read before the sums, so that a game stored in between is later detected by its higher id.
    newest_game = Game.objects.aggregate(newest=Max("pk", default=0))["newest"]
    fields = [
        RolledUpDay(puzzle_id=number, played=played, points=points)
        for number, played, points in field_of(Puzzle.objects.filter(number__lte=through))
    ]
    sums = {measure: _sum_parts(measure, summed, through) for measure in MEASURES}
    rows = _rows_of(through, sums[TOTALS], sums[QUICK_WINS])
    with transaction.atomic():
        if lock_roll_up().version != head.version:
            return
        RolledUpDay.objects.all().delete()
        RolledUpDay.objects.bulk_create(fields)
        RolledUpTotals.objects.all().delete()
        _insert(rows)
        _revise(
            through=through,
            time_zone=timezone.get_default_timezone_name(),
            newest_game=newest_game,
            has_totals=bool(rows),
            openers=sums[OPENERS],
            unfinished=sums[UNFINISHED],
        )


def lock_roll_up() -> RollUp:
    """Whatever changes games other than by playing takes this lock before any other."""
    return ROLL_UPS.select_for_update().get_or_create(pk=1)[0]


def discard_from(puzzle_number: int) -> None:
    """Call inside the transaction that changes this puzzle's games."""
    if lock_roll_up().through >= puzzle_number:
        RolledUpTotals.objects.all().delete()
        _revise(through=0)
    else:
        _revise()


@contextmanager
def updating_roll_up(games: GameQuerySet) -> Iterator[None]:
    """Updates the roll-up for whatever the block does to these games.

    Other players' rows do not change.
    """
    head = lock_roll_up()
    through, games = head.through, games.filter(puzzle__lte=head.through)
    players = set(games.values_list("player", flat=True))
    # Checked before the block runs, because it may delete the game that shows the sums to be wrong.
    if not players or not SummedDays.trusted(head, through).through:
        yield
        discard_from(through if players else through + 1)
        return
    before = {measure: _parts_of(measure, games, through) for measure in (OPENERS, UNFINISHED)}
    yield
    for measure, old in before.items():
        _move_site_sums(measure, old, _parts_of(measure, games, through))
    _resum_players(players | set(games.values_list("player", flat=True)), through)


def note_recount(played_more: Mapping[int, int]) -> None:
    """Records how many games an exclusion or an adoption has added to each puzzle's tally."""
    for games in set(played_more.values()):
        numbers = [number for number, gained in played_more.items() if gained == games]
        RolledUpDay.objects.filter(pk__in=numbers).update(recounted=F("recounted") + games)


def _has_sums(head: RollUp) -> bool:
    return head.through > 0 or RolledUpTotals.objects.exists()


def _last_to_sum(now: datetime) -> int:
    """The last closed puzzle that exists, or 0. A wrong clock must not make this draw any."""
    latest = Puzzle.objects.first()
    return max(0, min(last_closed_number(now, latest), latest.number)) if latest else 0


def _sum_parts(measure: Measure, summed: SummedDays, through: int) -> PartSums:
    sums: PartSums = defaultdict(dict)
    for part, run in parts_of(through).items():
        for key, figures in summed.sums(measure, run, through, None).items():
            sums[key][part] = figures
    return dict(sums)


def _parts_of(measure: Measure, games: GameQuerySet, through: int) -> PartSums:
    runs = parts_of(through).items()
    part_of_game = Case(*(When(puzzle__gte=run.start, then=Value(part)) for part, run in runs))
    sums: PartSums = defaultdict(dict)
    for key, part, *figures in measure.rows(games, through, SUMMED_FIELD, part_of_game):
        sums[key][part] = figures
    return dict(sums)


def _move_site_sums(measure: Measure, old: PartSums, new: PartSums) -> None:
    if old != new:
        sums = stored(measure)
        for key in old | new:
            add_into(sums.setdefault(key, {}), new.get(key, {}))
            add_into(sums[key], old.get(key, {}), -1)
        _revise(**{measure.column: sums})


def _resum_players(players: set[uuid.UUID], through: int) -> None:
    games = Game.objects.filter(player__in=players, puzzle__lte=through)
    rows = _rows_of(through, *(_parts_of(each, games, through) for each in (TOTALS, QUICK_WINS)))
    RolledUpTotals.objects.filter(player__in=players).delete()
    _insert(rows)
    _revise(has_totals=RolledUpTotals.objects.exists())


def _rows_of(through: int, totals: PartSums, quick_wins: PartSums) -> list[list[Any]]:
    key = RolledUpTotals._meta.get_field("player")
    return [
        [
            key.get_db_prep_value(player, connection),
            through,
            *(total_of(totals.get(player, {}).values()) or [0, 0, 0, 0.0]),
            json.dumps(totals.get(player, {})),
            json.dumps(quick_wins.get(player, {})),
        ]
        for player in sorted(totals | quick_wins)
    ]


def _insert(rows: list[list[Any]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(_INSERT_TOTALS, rows)


def _revise(**changes: Any) -> None:
    RollUp.objects.update(version=uuid.uuid4(), **changes)
