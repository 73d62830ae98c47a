from hashlib import sha256

import pytest

from solver.words import ANSWERS, GUESSES, Rulebook, is_well_formed


@pytest.mark.parametrize(
    ("words", "digest"),
    [
        (ANSWERS, "f40e47975cf360ff9febe7d49c8e285054d8fa3fb9644cea575922060951d6ee"),
        (GUESSES, "feacc549249b5dcb43e2799fbbcda14ebc33d55904fb15d043779104e60c1579"),
    ],
    ids=["answers", "guesses"],
)
def test_the_lists_are_the_original_ones(words, digest):
    assert sha256("".join(f"{word}\n" for word in words).encode()).hexdigest() == digest


def test_only_classic_allows_a_word_that_is_no_answer():
    assert Rulebook.CLASSIC.allows("salet")
    assert not Rulebook.GOLF.allows("salet")


@pytest.mark.parametrize("text", ["", "cran", "cranes", "CRANE", "cr4ne", "crâne", "cra e"])
def test_a_word_is_five_small_ascii_letters(text):
    assert not is_well_formed(text)
