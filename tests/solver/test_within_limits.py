"""What lets a search end well under a limit on memory."""

import pytest

from arena.judge import verify_tree
from solver.exact.greedy import greedy_tree
from solver.exact.problems import Problem
from solver.exact.proof import start_of
from solver.histograms import rank_key
from solver.trees import Tree, walk
from solver.wordlist import ORIGINAL
from tests.lists import SMALL


@pytest.mark.parametrize("hard_mode", [False, True])
def test_the_greedy_tree_is_legal_and_beats_the_first_candidate(hard_mode):
    tree = greedy_tree(Problem(SMALL.answers, SMALL.guesses, hard_mode=hard_mode))
    histogram = verify_tree(tree, SMALL.answers, SMALL.guesses, hard_mode=hard_mode)
    naive = Tree.of(walk(lambda _, candidates: candidates[0], SMALL.answers))
    assert rank_key(histogram) < rank_key(naive.histogram)


def test_the_memo_keeps_to_its_bytes_and_leaves_the_checkpoints_name_alone():
    words = SMALL.answers, ORIGINAL.guesses
    problem = Problem(*words, memo_bytes=100 * 1024**2)
    assert start_of(problem).search.memo.nbytes == 64 * 1024**2
    assert problem.fingerprint() == Problem(*words).fingerprint()
