"""A study's totals, read as findings."""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import cache

from games.models import GameKind, HabitStudy, StudiedGame
from games.review.habits.evidence import Estimate, Verdict, verdict_on
from games.review.habits.totals import (
    OPENER,
    MoveMark,
    OpenerSums,
    Period,
    Totals,
    mode_name,
    turn_name,
)
from solver.feedback import History, candidates_after
from solver.habits import Habit, JudgedMove, dropped_letters, grey_letters, new_letters
from solver.wordlist import WordList
from solver.words import MAX_ATTEMPTS
from wordlists.models import StoredList, blocked_words, words_of

BlockedOn = Callable[[str], Container[str]]


@dataclass(frozen=True)
class CostlyMove:
    """It holds nothing that was not known when the move was made."""

    game: StudiedGame
    list_name: str
    turn: int
    move: JudgedMove
    pick: str | None

    @property
    def history(self) -> History:
        return self.game.history[: self.turn - 1]

    @property
    def guess(self) -> str:
        return self.game.words[self.turn - 1]

    @property
    def letters(self) -> list[str]:
        """Those that the move reused or dropped, in capitals."""
        find = grey_letters if self.move.habit == Habit.GREY_LETTER else dropped_letters
        letters = dict.fromkeys(find(self.history, self.guess))
        return list(map(self.game.list_words.capitals, letters))

    @property
    def fits_the_colours(self) -> bool:
        return bool(candidates_after(self.history, [self.guess]))

    @property
    def letters_tried(self) -> int:
        return len(new_letters(self.history, self.guess))


@dataclass(frozen=True)
class Finding:
    name: str
    games: int
    cost: Estimate
    example: CostlyMove | None

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.cost, self.games)

    @property
    def games_per_extra_guess(self) -> int:
        """Only for a habit that costs something."""
        return round(1 / self.cost.mean)


@dataclass(frozen=True)
class Opener:
    word: str
    list_name: str
    words: WordList
    games: int
    average: float
    choice: float
    best: str | None
    cost: float


@dataclass(frozen=True)
class Turn:
    turn: int
    games: int
    choice: float


@dataclass(frozen=True)
class Report:
    games: int
    games_by_kind: dict[str, int]
    games_waiting: int
    games_without_review: int
    average: float | None = None
    choice: float | None = None
    luck: float | None = None
    findings: Sequence[Finding] = ()  # the costliest first
    openers: Sequence[Opener] = ()
    turns: Sequence[Turn] = ()
    periods: Sequence[Period] = ()
    trend: str | None = None
    costliest: Sequence[CostlyMove] = ()

    @property
    def found(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.verdict == Verdict.FOUND]

    @property
    def lead(self) -> Finding | None:
        return next(iter(self.found), None)

    @property
    def close_second(self) -> Finding | None:
        """A finding that may well cost as much as the lead."""
        match self.found:
            case [lead, second, *_] if not lead.cost.is_clearly_above(second.cost):
                return second
        return None

    @property
    def needs_more_games(self) -> bool:
        return any(finding.verdict == Verdict.TOO_FEW for finding in self.findings)

    @property
    def other_choice(self) -> float:
        return (self.choice or 0) - sum(finding.cost.mean for finding in self.findings)

    @property
    def costliest_opener(self) -> Opener:
        return max(self.openers, key=lambda opener: opener.games * opener.choice)


def report_of(study: HabitStudy) -> Report:
    totals = Totals(**study.totals)
    games = totals.sums_of("score")["games"]
    by_kind = {kind: totals.mark(kind)[0] for kind in GameKind.values}
    if not games:
        return Report(games, by_kind, study.games_waiting, totals.games_without_review)
    blocked_on: BlockedOn = cache(blocked_words)
    names = dict(StoredList.with_unlisted.values_list("key", "name"))
    rows = study.games.in_bulk(totals.games_pointed_at)

    def move_at(mark: MoveMark | None) -> CostlyMove | None:
        # Another request may have just removed the game.
        if not mark or not (game := rows.get(mark["game"])):
            return None
        key = game.word_list_id
        return _costly_move(game, names[key], mark["turn"], blocked_on(key))

    findings = [
        _finding(name, totals, games, move_at(totals.examples.get(name)))
        for name in (*map(str, Habit), OPENER)
    ]
    return Report(
        games,
        by_kind,
        study.games_waiting,
        totals.games_without_review,
        average=totals.sums["score"]["total"] / games,
        choice=totals.sums["choice"]["total"] / games,
        luck=totals.sums["luck"]["total"] / games,
        findings=sorted(findings, key=lambda finding: -finding.cost.mean),
        openers=[
            _opener(sums, names[sums["word_list"]], totals, blocked_on(sums["word_list"]))
            for sums in totals.openers
        ],
        turns=_turns(totals),
        periods=totals.periods,
        trend=_trend(totals),
        costliest=[move for mark in totals.costliest_first if (move := move_at(mark))],
    )


def _costly_move(
    game: StudiedGame, list_name: str, turn: int, blocked: Container[str]
) -> CostlyMove:
    move = JudgedMove(**game.moves[turn - 1])
    picks = (word for word in move.picks if word not in blocked or word in move.candidates)
    shown = next((word for word in picks if word != game.words[turn - 1]), None)
    return CostlyMove(game, list_name, turn, move, shown)


def _finding(name: str, totals: Totals, games: int, example: CostlyMove | None) -> Finding:
    """Its cost is over all games, and is 0 in those that do not show it."""
    sums = totals.sums_of(name)
    return Finding(name, sums["games"], Estimate(games, sums["total"], sums["squares"]), example)


def _opener(sums: OpenerSums, list_name: str, totals: Totals, blocked: Container[str]) -> Opener:
    """Each game is set beside the best opener of its own mode. The commoner mode's is named."""
    key, games = sums["word_list"], sums["games"]
    games_by_mode = {False: games - sums["hard_games"], True: sums["hard_games"]}

    def best_in(hard_mode: bool) -> tuple[str | None, float]:
        strong = totals.strong_openers.get(mode_name(key, hard_mode), ())
        return next(((word, choice) for word, choice in strong if word not in blocked), (None, 0))

    best_choice = sum(count * best_in(mode)[1] for mode, count in games_by_mode.items()) / games
    return Opener(
        word=sums["opener"],
        list_name=list_name,
        words=words_of(key),
        games=games,
        average=sums["average"],
        choice=sums["mean_choice"],
        best=best_in(games_by_mode[True] > games_by_mode[False])[0],
        cost=sums["mean_choice"] - best_choice,
    )


def _turns(totals: Totals) -> list[Turn]:
    by_turn = {turn: totals.sums_of(turn_name(turn)) for turn in range(1, MAX_ATTEMPTS + 1)}
    return [
        Turn(turn, sums["games"], sums["total"] / sums["games"])
        for turn, sums in by_turn.items()
        if sums["games"]
    ]


def _trend(totals: Totals) -> str | None:
    earlier, later = (Estimate(**half) for half in totals.choice_by_half)
    if earlier.is_clearly_above(later):
        return "better"
    return "worse" if later.is_clearly_above(earlier) else None
