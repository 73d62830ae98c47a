import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.feedback import SOLVED, candidates_after, feedback, groups_of
from solver.table import CODES, FEEDBACKS, feedback_table, table_for
from solver.words import ANSWERS, GUESSES, Rulebook

# Few letters, so that most words repeat some.
words = st.text("abcz", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("answer", "guess", "colours"),
    [
        ("rebus", "arise", "BYBYY"),
        ("rebus", "route", "GBYBY"),
        ("rebus", "river", "GBBYB"),
        ("inane", "nanny", "YYBGB"),
        ("those", "geese", "BBBGG"),
        ("abide", "speed", "BBYBY"),
        ("erase", "speed", "YBYYB"),
        ("label", "allee", "YYYGB"),
    ],
)
def test_a_repeated_letter_is_coloured_as_often_as_the_answer_holds_it(answer, guess, colours):
    assert feedback(guess, answer) == colours


@given(words, words)
def test_each_letter_is_coloured_as_often_as_both_words_hold_it(guess, answer):
    colours = feedback(guess, answer)
    found = [letter for letter, colour in zip(guess, colours, strict=True) if colour != "B"]
    for letter in guess:
        assert found.count(letter) == min(guess.count(letter), answer.count(letter))
    assert (colours == SOLVED) == (guess == answer)


def test_candidates_fit_every_row_and_split_into_groups():
    candidates = candidates_after([("flier", "BBBYY"), ("share", "GBGGG")])
    assert groups_of("scare", candidates) == {
        "GGGGG": ["scare"],
        "GBGGG": ["snare", "spare", "stare"],
    }


@given(st.lists(words, min_size=1, max_size=80), st.lists(words, min_size=1, max_size=20))
def test_the_table_equals_the_plain_rule(guesses, answers):
    table = feedback_table(guesses, answers)
    assert [[FEEDBACKS[code] for code in row] for row in table] == [
        [feedback(guess, answer) for answer in answers] for guess in guesses
    ]


def test_the_classic_table_equals_the_plain_rule_and_is_read_only():
    table = table_for(Rulebook.CLASSIC)
    for row in random.Random(1).sample(range(len(GUESSES)), 40):
        assert list(table[row]) == [CODES[feedback(GUESSES[row], answer)] for answer in ANSWERS]
    assert not table.flags.writeable


def test_codes_are_base_three_with_the_first_letter_highest():
    assert [CODES[colours] for colours in ("BBBBY", "BBBBG", "YBBBB", SOLVED)] == [1, 2, 81, 242]
