"""What a study stores of all its games, so that reading it costs the same for any number."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean
from typing import TypedDict

from django.db.models import Avg, Count, Q, QuerySet
from django.utils import timezone

from games.models import StudiedGame
from games.review.habits.evidence import Estimate
from solver.habits import JudgedMove

OPENER = "opener"
COSTLIEST_POSITIONS = 5
MAX_OPENERS = 30
MAX_PERIODS = 10
MIN_GAMES_IN_A_PERIOD = 5


class Sums(TypedDict):
    games: int
    total: float
    squares: float


class MoveMark(TypedDict):
    """Points at a move of a studied game."""

    cost: float
    words_left: int
    game: int
    turn: int


class OpenerSums(TypedDict):
    word_list: str
    opener: str
    games: int
    hard_games: int
    average: float
    mean_choice: float


class Period(TypedDict):
    first_day: str
    last_day: str
    games: int
    score: float
    score_without_luck: float
    choice: float


@dataclass
class Totals:
    # By kind of game, as `Source.mark` gives them.
    marks: dict[str, list[int]] = field(default_factory=dict)
    # Running sums, by the name of a figure, a turn or a habit.
    sums: dict[str, Sums] = field(default_factory=dict)
    games_without_review: int = 0
    examples: dict[str, MoveMark] = field(default_factory=dict)
    # By position, so that none is listed twice.
    costliest: dict[str, MoveMark] = field(default_factory=dict)
    # The rest cannot be kept as running sums, and `survey` sets them after each change.
    openers: list[OpenerSums] = field(default_factory=list)
    periods: list[Period] = field(default_factory=list)
    choice_by_half: list[Sums] = field(default_factory=list)
    # By list and mode, from `strong_openers`.
    strong_openers: dict[str, Sequence[tuple[str, float]]] = field(default_factory=dict)

    def mark(self, kind: str) -> list[int]:
        return self.marks.get(kind, [0, 0])

    def sums_of(self, name: str) -> Sums:
        return self.sums.get(name, Sums(games=0, total=0, squares=0))

    def add(self, games: Iterable[StudiedGame]) -> None:
        for game in games:
            self._count(game, 1)
            for turn, move in enumerate(game.moves[1:], 2):
                if move["choice"] > 0:
                    self._rank(game, turn, JudgedMove(**move))

    def subtract(self, games: Iterable[StudiedGame]) -> None:
        """Only for games that it does not point at, since it cannot tell what would come next."""
        for game in games:
            self._count(game, -1)

    @property
    def games_pointed_at(self) -> set[int]:
        return {mark["game"] for mark in (*self.costliest.values(), *self.examples.values())}

    def survey(self, games: QuerySet[StudiedGame]) -> None:
        reviewed = games.filter(choice__isnull=False)
        self.openers = _commonest_openers(reviewed)
        in_order = reviewed.order_by("played_at", "pk").values_list("pk", "score", "choice", "luck")
        rows: list[_Row] = list(in_order)  # type: ignore[arg-type]  # The nulls are filtered out.
        self.periods = _periods(rows)
        halves = (Estimate.of([choice for _, _, choice, _ in half]) for half in _cut(rows, 2))
        self.choice_by_half = [
            Sums(games=half.games, total=half.total, squares=half.squares) for half in halves
        ]

    def _count(self, game: StudiedGame, times: int) -> None:
        count, ids = self.mark(game.kind)
        self.marks[game.kind] = [count + times, ids + times * game.game_id]
        if not game.moves:
            self.games_without_review += times
        for name, value in _figures_of(game).items():
            sums = self.sums[name] = self.sums_of(name)
            sums["games"] += times
            sums["total"] += times * value
            sums["squares"] += times * value * value
            if not sums["games"]:
                del self.sums[name]  # With it goes whatever rounding has left.

    def _rank(self, game: StudiedGame, turn: int, move: JudgedMove) -> None:
        mark = MoveMark(cost=move.choice, words_left=move.words_left, game=game.pk, turn=turn)
        if move.habit:
            self.examples[move.habit] = max(self.examples.get(move.habit, mark), mark, key=_weight)
        is_full = len(self.costliest) == COSTLIEST_POSITIONS
        if is_full and _weight(mark) <= min(map(_weight, self.costliest.values())):
            return
        position = f"{mode_name(game.word_list_id, game.hard_mode)} {game.history[: turn - 1]}"
        self.costliest[position] = max(self.costliest.get(position, mark), mark, key=_weight)
        if len(self.costliest) > COSTLIEST_POSITIONS:
            del self.costliest[min(self.costliest, key=lambda each: _weight(self.costliest[each]))]

    @property
    def costliest_first(self) -> list[MoveMark]:
        return sorted(self.costliest.values(), key=_weight, reverse=True)

    @property
    def games_studied(self) -> int:
        return sum(count for count, _ in self.marks.values())


def _figures_of(game: StudiedGame) -> dict[str, float]:
    """A game is one observation of a habit, however many of its moves show it."""
    if game.choice is None or game.luck is None:
        return {}
    figures = {"score": game.score, "choice": game.choice, "luck": game.luck}
    if game.opener_choice:
        figures[OPENER] = game.opener_choice
    for turn, move in enumerate(game.moves, 1):
        figures[turn_name(turn)] = move["choice"]
        if habit := move["habit"]:
            figures[habit] = figures.get(habit, 0) + move["choice"]
    return figures


def _weight(mark: MoveMark) -> tuple[float, int, int]:
    """Many moves cost exactly 1, and one with more words left is the better to play again."""
    return mark["cost"], mark["words_left"], mark["game"]


def turn_name(turn: int) -> str:
    return f"turn {turn}"


def mode_name(list_key: str, hard_mode: bool) -> str:
    return f"{list_key} {'hard' if hard_mode else 'normal'}"


# A studied game's id, score, choice and luck.
_Row = tuple[int, int, float, float]


def _commonest_openers(games: QuerySet[StudiedGame]) -> list[OpenerSums]:
    openers = games.values("word_list", "opener").annotate(
        games=Count("pk"),
        hard_games=Count("pk", filter=Q(hard_mode=True)),
        average=Avg("score"),
        mean_choice=Avg("opener_choice"),
    )
    return list(openers.order_by("-games", "opener", "word_list_id")[:MAX_OPENERS])


def _periods(rows: Sequence[_Row]) -> list[Period]:
    count = min(len(rows) // MIN_GAMES_IN_A_PERIOD, MAX_PERIODS)
    runs = _cut(rows, count) if count > 1 else []
    ends = StudiedGame.objects.filter(pk__in=[run[end][0] for run in runs for end in (0, -1)])
    zone = timezone.get_default_timezone()
    days = {
        pk: timezone.localdate(time, zone).isoformat()
        for pk, time in ends.values_list("pk", "played_at")
    }
    periods = []
    for run in runs:
        ids, scores, choices, lucks = zip(*run, strict=True)
        periods.append(
            Period(
                first_day=days[ids[0]],
                last_day=days[ids[-1]],
                games=len(run),
                score=fmean(scores),
                score_without_luck=fmean(scores) - fmean(lucks),
                choice=fmean(choices),
            )
        )
    return periods


def _cut(rows: Sequence[_Row], parts: int) -> list[Sequence[_Row]]:
    """Into runs whose lengths differ by at most one."""
    edges = (len(rows) * part // parts for part in range(parts + 1))
    return [rows[start:end] for start, end in pairwise(edges)]
