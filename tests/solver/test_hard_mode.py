import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.feedback import history_of
from solver.hard_mode import hard_mode_fault
from solver.words import ANSWERS, GUESSES


@pytest.mark.parametrize(
    ("answer", "played", "guess", "fault"),
    [
        ("cynic", ["cecum"], "candy", "Guess must contain C twice"),
        ("shell", ["slate"], "crane", "1st letter must be S"),
        ("shell", ["shale"], "crane", "1st letter must be S"),
        ("shell", ["shale"], "smell", "2nd letter must be H"),
        ("shell", ["slate"], "sheep", "Guess must contain L"),
        ("shell", ["slate", "crony"], "sheep", "Guess must contain L"),
        ("shell", ["slate"], "stale", None),  # grey letters again
        ("shell", ["slate"], "slope", None),  # yellows in the same places
    ],
)
def test_hard_mode_names_the_first_clue_that_a_guess_drops(answer, played, guess, fault):
    assert hard_mode_fault(history_of(played, answer), guess) == fault


@given(st.sampled_from(ANSWERS), st.lists(st.sampled_from(GUESSES), max_size=5))
def test_the_answer_is_always_allowed(answer, played):
    assert hard_mode_fault(history_of(played, answer), answer) is None
