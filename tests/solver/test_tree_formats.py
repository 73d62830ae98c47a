"""Walking a tree, and writing it out."""

from random import Random

import pytest

import solver
from arena.judge.progress import Progress
from arena.judge.reader import judge_tree
from arena.judge.rulings import Limits
from solver.feedback import feedback
from solver.optimum import optimal_tree
from solver.rules import STANDING_RULES, Rules
from solver.trees import FORMATS, Tree
from solver.wordlist import ORIGINAL, WordList


def read_by_the_arena(text, rules):
    ruling = judge_tree(text.encode(), rules, Limits(), Progress(None))
    assert ruling.tree, ruling.message
    return ruling.tree


def test_following_the_branches_plays_each_game():
    tree = optimal_tree("classic")
    for answer in Random(1).sample(ORIGINAL.answers, 20):
        branch, guesses = tree, [tree.opener]
        while branch.opener != answer:
            branch = branch.branches[feedback(branch.opener, answer)]
            guesses.append(branch.opener)
        assert tuple(guesses) == tree.games[answer]


@pytest.mark.parametrize("name", ["lines", "json"])
def test_the_arena_reads_back_a_whole_tree(name):
    tree = optimal_tree("hard")
    assert read_by_the_arena(FORMATS[name](tree), STANDING_RULES["hard"]) == tree


@pytest.mark.parametrize("name", ["lines", "json"])
@pytest.mark.parametrize("answers", ["guess", "guess guest quest", "слово слава книга"])
def test_the_arena_reads_back_awkward_words(name, answers):
    tree = solver.solve(answers.split(), time_limit=0).tree
    assert read_by_the_arena(FORMATS[name](tree), Rules(WordList.of(answers.split()))) == tree


def test_graphviz_gets_a_box_for_each_turn_with_its_word_as_text():
    tree = Tree.from_text('graph,light graph,light,a"\\;}')
    assert tree.to_dot().splitlines()[3:] == [
        '  0 [label="graph", style=solid];',
        '  1 [label="light", style=solid];',
        '  2 [label="a\\"\\\\;}", style=bold];',
        '  1 -> 2 [label="BBBBB"];',
        '  0 -> 1 [label="BBYBB"];',
        '  3 [label="light", style=bold];',
        '  0 -> 3 [label="YBBBY"];',
        "}",
    ]
