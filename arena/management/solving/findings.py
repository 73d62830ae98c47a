"""What a search found, for people and for programs."""

from collections.abc import Iterator
from typing import Any

from arena.management.solving.questions import Question
from solver.exact.problems import Objective, Progress
from solver.histograms import format_histogram, mean_guesses, total_guesses
from solver.words import MAX_ATTEMPTS


class Finding:
    """Its figures count whole games, with the rows that were given."""

    def __init__(self, question: Question, progress: Progress) -> None:
        self._question, self._problem = question, question.problem
        self._proven, self._best = progress.proven, progress.best
        self.games = self._best and question.whole_games(self._best)

    def as_json(self) -> dict[str, Any]:
        histogram = self.games and self.games.histogram
        return {
            "opener": self._best and self._best.opener,
            "histogram": histogram,
            "total": histogram and total_guesses(histogram),
            "mean": histogram and mean_guesses(histogram),
            "proven": self._proven,
            "objective": self._problem.objective,
            "scope": "opener" if self._problem.opener else "all openers",
            "hard_mode": self._problem.hard_mode,
            "words_left": len(self._problem.answers),
            "further_guesses": self._best and total_guesses(self._best.histogram),
            "within_six": histogram and len(histogram) <= MAX_ATTEMPTS,
        }

    def lines(self) -> Iterator[str]:
        if not (self._best and self.games):
            return
        opener = self._question.words.capitals(self._best.opener)
        histogram, has_rows = self.games.histogram, bool(self._question.history)
        yield f"{'Next guess' if has_rows else 'Opener':<10} {opener}"
        yield f"Histogram  {format_histogram(histogram)}"
        yield f"Total      {total_guesses(histogram)} guesses, {mean_guesses(histogram):.4f} a game"
        if has_rows:
            further, left = total_guesses(self._best.histogram), len(self._problem.answers)
            words = "word" if left == 1 else "words"
            yield f"Further    {further} of those, for the {left} {words} left"
        if not self._proven:
            yield "Not proven: this is the best tree so far."
            return
        if self._problem.hard_mode:
            yield f"Proven best in hard mode among {self._scope(opener)}."
        else:
            yield f"Proven best among {self._scope(opener)}."
        if len(histogram) > MAX_ATTEMPTS:
            yield self._overrun(len(histogram))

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
