import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction
from multiprocessing import get_context

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.entropy import kernel
from solver.entropy.lexicon import Lexicon, lexicon_for
from solver.entropy.plain import bits_of, entropy_strategy, ranked_guesses
from solver.entropy.position import Position, warm_up
from solver.feedback import candidates_after, groups_of, history_of
from solver.hard_mode import hard_mode_fault
from solver.trees import Tree, walk
from solver.words import ANSWERS, GUESSES, Rulebook, is_answer

# Near-twins make ties, and repeated letters test the kernel's bound.
TWINS = [word for word in ANSWERS if word.endswith(("ight", "atch", "are", "ound"))]
REPEATERS = [word for word in GUESSES if len(set(word)) <= 3]
words = st.sampled_from(TWINS) | st.sampled_from(REPEATERS) | st.sampled_from(GUESSES)


@st.composite
def lexicons(draw):
    answers = draw(st.sets(words, min_size=1, max_size=40))
    probes = draw(st.sets(words, max_size=30))
    return Lexicon.of(draw(st.permutations(sorted(answers | probes))), sorted(answers))


def start(rulebook=Rulebook.GOLF, hard_mode=False):
    return Position.start(lexicon_for(rulebook), hard_mode=hard_mode)


@given(lexicons())
def test_the_kernel_ranks_guesses_as_the_plain_version_does(lexicon):
    fast = list(Position.start(lexicon).ranked_guesses())
    assert fast == ranked_guesses(lexicon.guesses, lexicon.answers)


@given(lexicons(), st.booleans())
def test_the_kernel_plays_as_the_plain_version_does(lexicon, hard_mode):
    plain = Tree.of(walk(entropy_strategy(lexicon.guesses, hard_mode=hard_mode), lexicon.answers))
    assert Position.start(lexicon, hard_mode=hard_mode).histogram == plain.histogram


@settings(max_examples=25)
@given(st.lists(words, min_size=1, max_size=3), st.sampled_from(ANSWERS))
def test_a_position_follows_the_rules_of_feedback_and_hard_mode(guesses, answer):
    history = history_of(guesses, answer)
    position = start(hard_mode=True)
    for guess, colours in history:
        assert position.groups(guess) == groups_of(guess, position.candidates)
        position = position.after(guess, colours)
    assert position.candidates == candidates_after(history)
    allowed = [ANSWERS[row] for row in position.allowed_rows]
    assert allowed == [word for word in ANSWERS if not hard_mode_fault(history, word)]


@pytest.mark.parametrize(
    ("rulebook", "opener", "histogram"),
    [
        (Rulebook.GOLF, "raise", (1, 61, 1139, 1020, 92, 2)),
        (Rulebook.CLASSIC, "soare", (0, 44, 1217, 990, 63, 1)),
    ],
)
def test_all_games_give_the_known_histogram(rulebook, opener, histogram):
    assert next(start(rulebook).ranked_guesses()) == opener
    assert start(rulebook).histogram == histogram


def test_listing_the_answers_first_settles_classic_ties_in_their_favour():
    answers_first = sorted(GUESSES, key=lambda word: not is_answer(word))
    assert Position.start(Lexicon.of(answers_first, ANSWERS)).histogram == (0, 44, 1219, 988, 63, 1)


def test_in_hard_mode_every_game_obeys_hard_mode():
    positions = {(): start(hard_mode=True)}

    def strategy(history, candidates):
        if history:
            positions[history] = positions[history[:-1]].after(*history[-1])
        return next(positions[history].ranked_guesses())

    tree = Tree.of(walk(strategy))
    assert tree.obeys_hard_mode()
    assert tree.histogram == start(hard_mode=True).histogram


def test_different_splits_with_equal_bits_cost_exactly_the_same():
    costs = lexicon_for(Rulebook.GOLF).arrays.group_costs
    assert costs[[6, 1, 1, 1, 1, 1, 1]].sum() == costs[[3, 3, 2, 2, 2]].sum()
    assert costs[[10] + [1] * 10].sum() == costs[[5, 5] + [2] * 5].sum()


def test_bits_count_halvings():
    assert bits_of([4]) == 0
    assert bits_of([1, 1, 1, 1]) == 2
    assert bits_of([3, 1]) == pytest.approx(0.81, abs=0.005)


def test_v_and_q_in_the_model_case():
    position = start().after("flier", "BBBYY").after("share", "GBGGG")
    assert position.mean_guesses() == position.mean_guesses_with("scent") == 2
    assert position.mean_guesses_with("scare") == Fraction(5, 2)
    assert position.mean_guesses_with("fuzzy") == 3


def test_threads_do_not_disturb_each_other():
    openers = ANSWERS[::100]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(start().mean_guesses_with, openers))
    assert together == [start().mean_guesses_with(opener) for opener in openers]


def play_after_the_warm_up():
    warm_up()
    for rulebook in Rulebook:
        position = start(rulebook, hard_mode=True).after("qajaq", "BBBBB")
        position.mean_guesses_with(next(position.ranked_guesses()))
    for function in (kernel.best_guess, kernel.game_lengths, kernel.obeying):
        assert len(function.signatures) == 1


def test_nothing_is_left_to_compile_after_the_warm_up():
    # In this process, other tests may have compiled the kernel for words of other lengths.
    with ProcessPoolExecutor(1, get_context("spawn")) as new_process:
        new_process.submit(play_after_the_warm_up).result()


def test_importing_the_solver_does_not_load_numba():
    program = "import sys, solver.review, solver.explorer; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
