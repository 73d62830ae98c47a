from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.explorer import (
    MAX_ROWS,
    ExplorerFault,
    explore,
    plainest_colours,
    read_history,
    read_new_rows,
    read_row,
)
from solver.hard_mode import hard_mode_fault
from solver.table import FEEDBACKS
from solver.words import ANSWERS, GUESSES, Rulebook

MODEL_CASE = [("flier", "BBBYY"), ("share", "GBGGG")]


def fault_of(rows):
    with pytest.raises(ExplorerFault) as caught:
        explore(read_history(rows))
    return caught.value


def test_with_no_rows_the_bot_gives_its_opener():
    assert explore([]).candidates == list(ANSWERS)
    assert explore([]).reported.guess == "raise"
    assert explore([], Rulebook.CLASSIC).reported.guess == "soare"


def test_the_model_case_leaves_four_words_and_suggests_ways_to_part_them():
    exploration = explore(MODEL_CASE)
    assert exploration.candidates == ["scare", "snare", "spare", "stare"]
    assert exploration.words_left[-1] == 4
    assert [split.bits for split in exploration.suggestions] == [2] * 5
    guesses = [split.guess for split in exploration.suggestions]
    assert guesses == sorted(set(guesses))


def test_a_tried_word_is_reported_in_place_of_the_bots():
    exploration = explore(MODEL_CASE, tried="scare")
    assert exploration.reported.groups == {"GBGGG": ["snare", "spare", "stare"], "GGGGG": ["scare"]}
    assert exploration.trial.choice == Fraction(1, 2)


def test_with_two_words_left_only_they_are_suggested():
    exploration = explore([*MODEL_CASE, ("scare", "GBGGG"), ("snare", "GBGGG")])
    assert [split.guess for split in exploration.suggestions] == ["spare", "stare"]


def test_hard_mode_binds_the_suggestions():
    suggestions = explore(MODEL_CASE, Rulebook.CLASSIC, hard_mode=True).suggestions
    assert not any(hard_mode_fault(MODEL_CASE, split.guess) for split in suggestions)


def test_the_plainest_colours_keep_what_is_known_and_add_nothing():
    assert plainest_colours([], "crane") == "BBBBB"
    assert plainest_colours(MODEL_CASE, "scare") == "GBGGG"
    assert plainest_colours([("crane", "GGGGY")], "scare") == "BBBBB"


def test_a_solved_game_leaves_its_answer():
    exploration = explore([("crane", "GGGGG")])
    assert (exploration.candidates, exploration.reported.bits) == (["crane"], 0)


@pytest.mark.parametrize(
    "row",
    ["crane=BYBBG", " CRANE = bybbg\r\n", "Crane:ByBbG", "crane ⬛🟨⬜⬛️🟩", "crane=⬛🟦⬛⬛🟧"],
)
def test_a_row_is_read_as_people_write_it(row):
    assert read_history([row]) == [("crane", "BYBBG")]


@pytest.mark.parametrize(
    ("rows", "code", "row", "words"),
    [
        (["cran=BBBBB"], "invalid_word", 1, "'cran' is not five letters"),
        (["crane=BBBBB", "éclat=BBBBB"], "invalid_word", 2, "A to Z"),
        (["crnae=BBBBB"], "not_in_list", 1, "CRNAE is not in the word list"),
        (["crane"], "invalid_feedback", 1, "five colours"),
        (["crane=BBBBR"], "invalid_feedback", 1, "G green"),
        (["crane=GGGGY", "slate=BBBBB"], "no_answer_fits", 1, "no answer gives CRANE"),
        (["crane=GBBBB", "cloud=BBBBB", "crane=GGGGY"], "no_answer_fits", 2, "rows before"),
        (["crane=BBBBB"] * (MAX_ROWS + 1), "too_many_rows", None, "at most 12"),
    ],
)
def test_a_fault_names_its_cause_and_the_first_row_at_fault(rows, code, row, words):
    fault = fault_of(rows)
    assert (fault.code, fault.row) == (code, row)
    assert words in fault.message


def test_a_fault_does_not_repeat_a_long_input():
    assert len(fault_of(["a" * 10_000]).message) < 100


well_formed_rows = st.builds("{}={}".format, st.sampled_from(GUESSES), st.sampled_from(FEEDBACKS))


@given(st.lists(well_formed_rows | st.text(), max_size=3), st.booleans())
def test_any_input_is_explored_or_refused(rows, hard_mode):
    with suppress(ExplorerFault):
        exploration = explore(read_history(rows), hard_mode=hard_mode)
        for split in exploration.suggestions:
            grouped = [word for group in split.groups.values() for word in group]
            assert sorted(grouped) == exploration.candidates


@pytest.mark.parametrize("rulebook", Rulebook)
def test_hard_mode_suggests_no_word_that_was_played_or_tells_nothing(rulebook):
    history = [*MODEL_CASE, ("scare", "GBGGG")]
    suggestions = explore(history, rulebook, hard_mode=True).suggestions
    assert [split.guess for split in suggestions] == ["snare", "spare", "stare"]


def test_a_word_tried_twice_stands_once_and_the_last_is_reported():
    exploration = explore(MODEL_CASE, tried=["scare", "scent", "scare"])
    assert [trial.played.guess for trial in exploration.trials] == ["scent", "scare"]
    assert exploration.reported.guess == "scare"


@pytest.mark.parametrize(
    "text",
    [
        "flier=BBBYY share",
        " FLIER bbbyy,\r\nShare ",
        "flier ⬛⬛⬜🟨🟨; share",
        "flier-BBBYY\tshare",
    ],
)
def test_several_new_rows_are_read_with_any_colours_given(text):
    assert read_new_rows(text) == [("flier", "BBBYY"), ("share", "BBBBB")]


@given(st.lists(well_formed_rows), st.sampled_from([" ", ", ", "\n"]))
def test_pasted_rows_read_as_they_do_one_by_one(rows, separator):
    assert read_new_rows(separator.join(rows)) == [read_row(row) for row in rows]
