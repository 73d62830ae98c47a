import pytest

from solver.wordlist import ORIGINAL
from solver.words import Rulebook, WordFault, final_score, score_of


@pytest.mark.parametrize(
    ("misses", "then", "score"),
    [
        (0, [], None),
        (5, [], None),
        (6, [], 7),
        (0, ["rebus"], 1),
        (5, ["rebus"], 6),
        (6, ["rebus"], 7),
        (9, ["rebus"], 7),
    ],
)
def test_a_game_scores_its_winning_turn_or_seven(misses, then, score):
    guesses = ["fuzzy"] * misses + then
    assert (score_of(guesses, "rebus"), final_score(guesses, "rebus")) == (score, score or 7)


@pytest.mark.parametrize(
    ("word", "fault", "code"),
    [
        ("cr4", WordFault.TOO_SHORT, "invalid_word"),
        ("cranes", WordFault.MALFORMED, "invalid_word"),
        ("crâne", WordFault.MALFORMED, "invalid_word"),
        ("zzzzz", WordFault.NOT_IN_LIST, "not_in_list"),
    ],
)
def test_a_bad_word_has_one_fault_and_its_code(word, fault, code):
    assert (ORIGINAL.fault(word), fault.code) == (fault, code)


def test_the_rulebook_decides_which_words_are_in_the_list():
    assert ORIGINAL.fault("salet") is None
    assert ORIGINAL.fault("salet", Rulebook.GOLF) is WordFault.NOT_IN_LIST
