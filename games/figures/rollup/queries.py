"""Sums over any run of days: the stored parts, plus or minus the games of the days that differ."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Self
from uuid import UUID

from django.db.models import Count, Q
from django.utils import timezone

from games.figures.rollup.measures import (
    SUMMED_FIELD,
    TOTALS,
    Measure,
    PartSums,
    Sums,
    add_into,
    parts_of,
    total_of,
)
from games.figures.totals import LIVE_FIELD, Totals
from games.models import Game, GameQuerySet, RolledUpDay, RolledUpTotals, RollUp

Players = Collection[UUID] | None
ROLL_UPS = RollUp.objects.defer("openers", "unfinished")


@dataclass(frozen=True)
class SummedDays:
    """How much of the roll-up can be trusted: puzzles 1 to `through`, except those in `moved`."""

    through: int = 0
    # Days whose tally an exclusion or an adoption has changed since they were summed.
    moved: set[int] = field(default_factory=set)

    @classmethod
    def trusted(cls, head: RollUp | None, last_closed: int) -> Self:
        if head is None or not 0 < head.through <= last_closed or not _is_intact(head):
            return cls()
        days = RolledUpDay.objects.annotate(
            late=LIVE_FIELD.played - SUMMED_FIELD.played,
            shift=LIVE_FIELD.points - SUMMED_FIELD.points,
        )
        changed = days.exclude(late=0, shift=0, recounted=0).values_list("pk", "late", "recounted")
        # If a summed day has been played since, it was summed before it closed, under a wrong
        # clock.
        if any(late != recounted for _, late, recounted in changed) or _has_late_starts(head):
            return cls()
        return cls(head.through, {number for number, _, _ in changed})

    def sums(self, measure: Measure, days: range, last_closed: int, players: Players) -> Sums:
        moved = self.moved if measure is TOTALS else set()
        parts, to_add, to_remove = [], set(days), set[int]()
        for part, run in parts_of(self.through).items():
            right = to_add.intersection(run) - moved
            wrong = set(run) - right
            if len(right) > len(wrong):
                parts.append(part)
                to_add -= right
                to_remove |= wrong
        sums: Sums = {}
        for key, by_part in (stored(measure, players) if parts else {}).items():
            if figures := total_of(by_part[part] for part in parts if part in by_part):
                sums[key] = figures
        if to_add:
            add_into(sums, measure.of(_games(to_add, players), last_closed))
        if to_remove:
            add_into(sums, measure.of(_games(to_remove, players), last_closed, SUMMED_FIELD), -1)
        return sums


def sums_over(measure: Measure, days: range, last_closed: int, players: Players = None) -> Sums:
    """Sums the measure over these puzzles' games. `players` narrows a measure that is by player."""
    # A single day is read from its games, which are no more rows than the players' sums would be.
    while len(days) > 1 and (head := ROLL_UPS.first()):
        summed = SummedDays.trusted(head, last_closed)
        if not summed.through:
            break
        sums = summed.sums(measure, days, last_closed, players)
        # `sums` took several queries, so try again if the roll-up changed in between.
        if ROLL_UPS.filter(version=head.version).exists():
            return sums
    return SummedDays().sums(measure, days, last_closed, players)


def totals_over(days: range, last_closed: int, players: Players = None) -> dict[UUID, Totals]:
    sums = sums_over(TOTALS, days, last_closed, players)
    return {player: Totals(*figures) for player, figures in sums.items()}


def stored(measure: Measure, players: Players = None) -> PartSums:
    if not measure.is_by_player:
        return RollUp.objects.values_list(measure.column, flat=True).first() or {}
    rows = RolledUpTotals.objects.values_list("player", measure.column)
    return dict(rows if players is None else rows.filter(player__in=players))


def _is_intact(head: RollUp) -> bool:
    rows_through = RolledUpTotals.objects.values_list("through", flat=True).first()
    # The zone decides which games were begun on their day.
    return head.time_zone == timezone.get_default_timezone_name() and rows_through == (
        head.through if head.has_totals else None
    )


def _has_late_starts(head: RollUp) -> bool:
    late = (Q(archive=False) | Q(ranked=True)) & Q(puzzle__lte=head.through)
    # `late` is in the count and not in a WHERE clause, so that the database reads only the new rows
    # and never scans the summed days' games.
    newer = Game.objects.filter(pk__gt=head.newest_game)
    return bool(newer.aggregate(late=Count("pk", filter=late))["late"])


def _games(days: set[int], players: Players) -> GameQuerySet:
    games = Game.objects.filter(puzzle__in=sorted(days))
    return games if players is None else games.filter(player__in=players)
