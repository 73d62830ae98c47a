"""The line that shows a search going on. It goes to standard error, if that is a terminal."""

from tqdm import tqdm

from arena.management.solving.questions import Question
from solver.exact.problems import Objective, Progress
from solver.histograms import format_histogram
from solver.library.results import results_of
from solver.trees import Tree

_FORMAT = "{percentage:3.0f}%|{bar}| {n:.0f}/{total} openers [{elapsed}{postfix}]"


class ProgressLine:
    def __init__(self, question: Question, progress: Progress) -> None:
        self._question, self._progress = question, progress
        self._bar = tqdm(total=1, bar_format=_FORMAT, leave=False, disable=None, miniters=0)
        self._shown: Tree | None = None

    def show_compiling(self, functions: int) -> None:
        self._shown = None
        self._bar.set_postfix_str(f"compiling: {functions} done")

    def show_search(self, settled: float, openers: int) -> None:
        self._bar.total = openers
        self._bar.update(settled - self._bar.n)
        if self._progress.best is not self._shown:
            self._shown = self._progress.best
            self._bar.set_postfix_str(self._best())

    def clear(self) -> None:
        self._bar.clear()

    def close(self) -> None:
        self._bar.close()

    def _best(self) -> str:
        best = results_of(self._progress, self._question.history)[0]
        opener = self._question.words.capitals(best.opener)
        if self._question.problem.objective is Objective.MEAN:
            # A total may rise when the longest game gets shorter, so both are shown.
            return f"best {opener} {best.total} within {len(best.histogram)}"
        return f"best {opener} {format_histogram(best.histogram)}"
