"""The solver knows letters only as equal or unequal, so respelling a list changes no figure."""

from itertools import product
from random import Random

import pytest

from solver.casual import casual_game
from solver.entropy.lexicon import lexicon_for
from solver.entropy.plain import entropy_strategy
from solver.entropy.position import Position
from solver.exact.checkpoints import Checkpoint
from solver.exact.problems import (
    MAX_GUESSES,
    BadProblem,
    IllegalOpener,
    Objective,
    Problem,
    Progress,
)
from solver.exact.proof import solve
from solver.explorer import ExplorerFault, explore, read_history, read_word
from solver.feedback import history_of
from solver.histograms import total_guesses
from solver.review import review_game
from solver.rules import Rules
from solver.trees import Tree, walk
from solver.wordlist import MAX_LETTERS, ORIGINAL, WordList
from solver.words import Rulebook
from tests.lists import CYRILLIC, ENGLISH, FOREIGN, SMALL, respelled, respelled_list
from tests.solver.exhaustive import best_histogram, fewest_guesses
from tests.solver.test_exact import small_problem

# Cyrillic, Chinese and Deseret, whose letters lie beyond 16 bits.
WIDE = "".join(map(chr, [*range(0x430, 0x450), *range(0x4E00, 0x4E3F), *range(0x10428, 0x10448)]))


def best_tree(problem):
    progress = Progress()
    solve(problem, progress, threads=1)
    assert progress.proven
    return progress.best


def figure_of(problem):
    """Trees with equal totals may differ in their histograms."""
    histogram = best_tree(problem).histogram
    return histogram if problem.objective is Objective.HISTOGRAM else total_guesses(histogram)


def widest_list(seed):
    """Near-twins in a few late letters, and enough other words to use the most that a list may."""
    random = Random(seed)
    letters = "".join(random.sample(WIDE, MAX_LETTERS))
    answers = ["".join(random.choices(WIDE[-4:] + letters[:3], k=5)) for _ in range(16)]
    return WordList.of(answers, [(letters * 2)[at : at + 5] for at in range(0, MAX_LETTERS, 5)])


def bots_histogram(words, rulebook, hard_mode):
    return Position.start(lexicon_for(rulebook, words), hard_mode=hard_mode).histogram


@pytest.mark.parametrize("seed", range(8))
def test_respelling_in_order_changes_none_of_the_bots_games(seed):
    random = Random(seed)
    words = WordList.of(random.sample(ORIGINAL.answers, 150), random.sample(ORIGINAL.guesses, 150))
    letters = "".join(sorted(random.sample(WIDE, len(ENGLISH))))
    other = respelled_list(words, letters)
    for case in product(Rulebook, (False, True)):
        assert bots_histogram(other, *case) == bots_histogram(words, *case)
    answer = random.choice(words.answers)
    game = casual_game(answer, Random(seed), words)
    twin = casual_game(respelled(answer, letters), Random(seed), other)
    assert twin == [respelled(guess, letters) for guess in game]
    ours = review_game(game, answer, words=words)
    theirs = review_game(twin, respelled(answer, letters), words=other)
    assert (theirs.bot_mean, theirs.choice, theirs.luck) == (ours.bot_mean, ours.choice, ours.luck)


@pytest.mark.parametrize("objective", Objective)
@pytest.mark.parametrize("seed", range(12))
def test_respelling_in_any_order_changes_no_optimum(seed, objective):
    problem = small_problem(seed, objective)
    letters = "".join(Random(seed).sample(WIDE, len(ENGLISH)))
    words = respelled_list(WordList.of(problem.answers, problem.guesses), letters)
    opener = problem.opener and respelled(problem.opener, letters)
    assert figure_of(Problem.under(Rules(words), objective, opener)) == figure_of(problem)


@pytest.mark.parametrize("seed", range(6))
def test_with_the_most_letters_the_kernels_agree_with_the_plain_versions(seed):
    words = widest_list(seed)
    assert len(words.alphabet.letters) == MAX_LETTERS
    for hard_mode in (False, True):
        plain = Tree.of(walk(entropy_strategy(words.guesses, hard_mode=hard_mode), words.answers))
        assert bots_histogram(words, Rulebook.CLASSIC, hard_mode) == plain.histogram
    problem = Problem.under(Rules(words))
    assert figure_of(problem) == best_histogram(problem)


@pytest.mark.parametrize("seed", range(3))
def test_respelling_the_most_letters_in_any_order_changes_no_optimum(seed):
    words = widest_list(seed)
    shuffled = str.maketrans(WIDE, "".join(Random(seed).sample(WIDE, MAX_LETTERS)))
    answers, guesses = (
        tuple(word.translate(shuffled) for word in each) for each in (words.answers, words.guesses)
    )
    assert figure_of(Problem(answers, guesses)) == figure_of(Problem.under(Rules(words)))


@pytest.mark.parametrize("size", [1, 2, 3])
def test_a_tiny_list_is_played_reviewed_explored_and_solved(size):
    words = WordList.of(FOREIGN.answers[:size])
    for answer in words.answers:
        game = casual_game(answer, Random(0), words)
        review = review_game(game, answer, hard_mode=True, words=words)
        assert review.bot_mean + review.choice + review.luck == len(game)
        assert explore(history_of(game, answer), words=words).candidates == [answer]
    assert explore([], words=words).suggestions[0].can_win
    problem, for_mean = (Problem.under(Rules(words), objective) for objective in Objective)
    assert figure_of(problem) == best_histogram(problem)
    assert figure_of(for_mean) == fewest_guesses(for_mean)[0]


def test_a_guess_in_letters_that_the_list_lacks_tells_nothing():
    start = Position.start(lexicon_for(Rulebook.GOLF, SMALL), hard_mode=True)
    assert start.after(CYRILLIC[:5], "BBBBB").histogram == start.histogram


def test_the_explorer_reads_and_refuses_in_the_lists_letters():
    words = WordList.of(["größe", "grüße", "maßes"])
    assert read_history(["GRÖẞE=ggbgg"], words=words) == [("größe", "GGBGG")]
    with pytest.raises(ExplorerFault, match="SOẞEN is not in the word list"):
        read_word("soßen", words=words)
    with pytest.raises(ExplorerFault, match=f"five of the letters {CYRILLIC[0].upper()}"):
        read_word("crane", words=FOREIGN)
    [trial] = explore([("größe", "GGBGG")], hard_mode=True, tried="maßes", words=words).trials
    assert (trial.played.in_capitals, trial.hard_mode_fault) == ("MAẞES", "1st letter must be G")


def test_a_checkpoint_keeps_any_letters(tmp_path):
    problem = Problem.under(Rules(widest_list(0)))
    progress = Progress(best_tree(problem), set(problem.guesses[:3]))
    Checkpoint(tmp_path, problem).save(progress)
    assert Checkpoint(tmp_path, problem).load() == progress


def test_the_search_refuses_what_it_cannot_do():
    rare = next(word for word in FOREIGN.guesses if not FOREIGN.is_answer(word))
    with pytest.raises(IllegalOpener, match="golf"):
        Problem.under(Rules(FOREIGN, Rulebook.GOLF), opener=rare)
    with pytest.raises(BadProblem, match="No answer fits"):
        Problem.under(Rules(FOREIGN), history=[(rare, "GGGGG")])
    with pytest.raises(BadProblem, match=f"{MAX_GUESSES:,}"):
        Problem(("aaaaa",), tuple(map("".join, product(ENGLISH[:10], repeat=5))))
