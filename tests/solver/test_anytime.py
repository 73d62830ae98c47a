"""The search that always holds a tree, and its ranking of openers."""

import re
from dataclasses import replace
from random import Random

import pytest

from arena.judge import verify_tree
from solver.exact.anytime import search
from solver.exact.checkpoints import Checkpoint
from solver.exact.greedy import greedy_tree
from solver.exact.improving import improve
from solver.exact.problems import Objective, Problem, Progress
from solver.exact.proof import lexicon_of
from solver.exact.workers import Workers
from solver.words import ANSWERS, GUESSES
from tests.solver.test_exact import small_problem, solved

pytestmark = pytest.mark.slow

LARGE = Problem(tuple(Random(3).sample(GUESSES, 3000)), ())


def searched(problem, **options):
    search(problem, progress := Progress(), 2, **options)
    return progress


def improved(problem, widths, progress=None, on_progress=lambda: None):
    progress = progress or Progress(greedy_tree(problem))
    with Workers(2) as workers:
        improve(problem, progress, workers, lexicon_of(problem), widths, on_progress)
    return progress


def judged(problem, tree):
    return verify_tree(tree, problem.answers, problem.guesses, hard_mode=problem.hard_mode)


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("seed", range(30))
def test_the_trees_held_on_the_way_do_not_change_the_proven_one(seed, objective):
    problem = replace(small_problem(seed, objective), hard_mode=seed % 3 == 0)
    progress = searched(problem, time_limit=1000)
    assert progress.proven
    assert progress.best == solved(problem)


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("seed", range(20))
def test_the_best_openers_are_those_of_solving_each_alone(seed, objective):
    problem = replace(small_problem(seed, objective), opener=None, top=5, hard_mode=seed % 3 == 0)
    each_alone = [solved(replace(problem, opener=word, top=1)) for word in problem.guesses]
    each_alone.sort(key=lambda tree: (problem.rank(tree.histogram), tree.opener))
    progress = searched(problem, time_limit=1000 if seed % 2 else None)
    assert progress.proven
    assert progress.trees == each_alone[:5]


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("hard_mode", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_a_narrow_search_gives_legal_trees_that_only_get_better(seed, hard_mode, objective):
    random = Random(seed)
    twins = [word for word in GUESSES if re.fullmatch(".ills|.acks|.ight", word)]
    answers, guesses = twins + random.sample(GUESSES, 150), random.sample(GUESSES, 200)
    problem = Problem(tuple(answers), tuple(guesses), objective, hard_mode=hard_mode)
    progress = Progress(greedy_tree(problem))
    ranks = [problem.rank(progress.best.histogram)]
    improved(
        problem,
        [1, 3],
        progress,
        lambda: ranks.append(problem.rank(judged(problem, progress.best))),
    )
    assert ranks == sorted(ranks, reverse=True)
    assert ranks[-1] < ranks[0]
    assert not progress.proven


def test_a_narrow_search_parts_a_family_of_near_twins_in_time():
    """The words that LANTS leaves as yellow L and green S hold nearly all of -ILLS."""
    answers = [
        word for word in GUESSES if re.fullmatch("[^lants][^ants]{3}s", word) and "l" in word
    ]
    problem = Problem(tuple(answers), GUESSES, Objective.MEAN, "lants")
    assert len(greedy_tree(problem).histogram) > 6
    assert len(judged(problem, improved(problem, [1, 3, 9]).best)) == 6


@pytest.mark.parametrize("opener", [None, "qajaq"])
def test_with_no_time_at_all_there_is_still_a_tree(opener):
    problem = Problem(ANSWERS, GUESSES, opener=opener)
    progress = searched(problem, time_limit=0)
    assert not progress.proven
    assert sum(judged(problem, progress.best)) == len(ANSWERS)
    assert opener in (None, progress.best.opener)


def test_a_search_that_runs_out_of_time_keeps_a_legal_tree_and_claims_no_proof():
    progress = searched(LARGE, time_limit=0.7)
    assert not progress.proven
    assert sum(judged(LARGE, progress.best)) == 3000


def test_a_checkpoint_spares_the_narrow_searches_that_were_finished(tmp_path):
    problem = Problem(tuple(Random(4).sample(ANSWERS, 300)), (), top=3)
    progress = improved(problem, [1, 3])
    Checkpoint(tmp_path, problem).save(progress)
    resumed, offers = Checkpoint(tmp_path, problem).load(), []
    assert resumed == progress
    improved(problem, [1, 3], resumed, lambda: offers.append(1))
    assert offers == []
