"""What a search found, for people and for programs."""

from collections.abc import Iterator
from typing import Any

from arena.management.solving.questions import Question
from solver.exact.problems import Objective, Progress
from solver.histograms import format_histogram, total_guesses
from solver.library.results import results_of
from solver.words import MAX_ATTEMPTS


class Finding:
    """Its figures count whole games, with the rows that were given.

    With `ranking`, it lists every opener that the search has kept.
    """

    def __init__(self, question: Question, progress: Progress, *, ranking: bool = False) -> None:
        self._question, self._problem, self._ranking = question, question.problem, ranking
        self._proven, self._results = progress.proven, results_of(progress, question.history)
        self._best = self._results[0] if self._results else None
        judged = [question.whole_games(result.continuation) for result in self._results]
        self.games = judged[0] if judged else None

    def as_json(self) -> dict[str, Any]:
        best = self._best
        report: dict[str, Any] = {
            "opener": best and best.opener,
            "histogram": best and best.histogram,
            "total": best and best.total,
            "mean": best and best.mean,
            "proven": self._proven,
            "objective": self._problem.objective,
            "scope": "opener" if self._problem.opener else "all openers",
            "hard_mode": self._problem.hard_mode,
            "words_left": len(self._problem.answers),
            "further_guesses": best and total_guesses(best.continuation.histogram),
            "within_six": best and len(best.histogram) <= MAX_ATTEMPTS,
        }
        if self._ranking:
            report["openers"] = [
                {"opener": each.opener, "histogram": each.histogram, "total": each.total}
                for each in self._results
            ]
        return report

    def lines(self) -> Iterator[str]:
        if not (best := self._best):
            return
        opener, histogram = self._question.words.capitals(best.opener), best.histogram
        heading = "Next guess" if self._question.history else "Opener"
        if self._ranking:
            yield from self._table(heading)
        else:
            yield f"{heading:<10} {opener}"
            yield f"Histogram  {format_histogram(histogram)}"
            yield f"Total      {best.total} guesses, {best.mean:.4f} a game"
        if self._question.history and not self._ranking:
            further, left = total_guesses(best.continuation.histogram), len(self._problem.answers)
            words = "word" if left == 1 else "words"
            yield f"Further    {further} of those, for the {left} {words} left"
        if not self._proven:
            if len(self._results) > 1:
                yield "Not proven: these are the best trees so far."
            else:
                yield "Not proven: this is the best tree so far."
            return
        if self._problem.hard_mode:
            yield f"Proven best in hard mode among {self._scope(opener)}."
        else:
            yield f"Proven best among {self._scope(opener)}."
        if len(histogram) > MAX_ATTEMPTS:
            yield self._overrun(len(histogram))

    def _table(self, heading: str) -> Iterator[str]:
        yield f"Rank  {heading:<10}  Total     Mean  Histogram"
        for rank, each in enumerate(self._results, start=1):
            opener = self._question.words.capitals(each.opener)
            figures = f"{each.total:>6}  {each.mean:>7.4f}  {format_histogram(each.histogram)}"
            yield f"{rank:>4}  {opener:<10} {figures}"

    def _scope(self, opener: str) -> str:
        has_rows = bool(self._question.history)
        if self._problem.opener:
            return f"the trees that {'go on' if has_rows else 'start'} with {opener}"
        first = "next guesses" if has_rows else "openers"
        return f"the trees of all {len(self._problem.guesses)} {first}"

    def _overrun(self, longest_game: int) -> str:
        sentence = f"None of them wins every game within {MAX_ATTEMPTS} guesses."
        if self._problem.objective is Objective.MEAN:
            sentence += f" This total is the least within {longest_game}."
        return sentence
