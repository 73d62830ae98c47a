import pytest

from solver.exact.problems import Objective, Problem, Progress
from solver.exact.proof import solve
from solver.histograms import total_guesses
from solver.optimum import openers_by_mean
from solver.words import ANSWERS, GUESSES


def test_ten_openers_are_shipped_best_first():
    openers = list(openers_by_mean())
    assert len({opener.word for opener in openers} & set(GUESSES)) == 10
    assert openers == sorted(openers, key=lambda opener: (opener.total, opener.word))


@pytest.mark.slow
@pytest.mark.parametrize("place", [0, -1])
def test_a_shipped_opener_has_the_total_that_the_search_finds(place):
    opener, progress = openers_by_mean()[place], Progress()
    solve(Problem(ANSWERS, GUESSES, Objective.MEAN, opener.word), progress, 1)
    assert total_guesses(progress.best.histogram) == opener.total
