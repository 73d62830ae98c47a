import pytest

from solver.faults import Fault
from solver.share_text import Heading, read_share_text

ROWS = "\n\n⬛⬛⬛⬛🟨\n⬜️🟦⬜️🟧🟧\n🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(
    ("heading", "name", "number"),
    [
        ("Wordle 1,204 3/6", "Wordle", 1204),
        ("Wordle 1.204 3/6", "Wordle", 1204),
        ("Wordle 1\u202f204 3/6", "Wordle", 1204),
        ("Wordle 1\u2019204 🎉 3/6", "Wordle", 1204),
        ("Wordle \u200f\u0661\u066c\u0662\u0660\u0664 \u0663/\u0666", "Wordle", 1204),
        ("Wordle १,२०४ ३/६", "Wordle", 1204),
        ("Le Mot (@WordleFR) #99 3/6", "Le Mot (@WordleFR)", 99),
        ("Scoredle 3/6", "Scoredle", None),
    ],
)
def test_a_heading_gives_the_games_name_and_number(heading, name, number):
    share = read_share_text(f"{heading}{ROWS}\n#wordle")
    assert share.heading == Heading(name, number, 3, hard_mode=False)
    assert share.rows == ["BBBBY", "BYBGG", "GGGGG"]


def test_a_star_is_hard_mode_and_an_x_is_a_loss():
    assert read_share_text("Wordle 9 X/6*").heading == Heading("Wordle", 9, 7, hard_mode=True)


def test_bold_marks_are_no_star_and_a_date_is_no_score():
    assert not read_share_text("**Wordle 9 3/6**").heading.hard_mode
    assert read_share_text("3/6/2025 and 13/6").heading is None


def test_rows_have_the_length_that_is_asked_for():
    assert read_share_text("Six 1/6 🟩🟩🟩🟩🟩🟩", length=6).rows == ["GGGGGG"]


@pytest.mark.parametrize(
    ("text", "code", "params"),
    [
        (f"Wordle 4/6{ROWS}", "score_differs", {"score": "4/6", "rows": 3}),
        ("Wordle 2/6 🟩🟩🟩🟩🟩 🟩🟩🟩🟩🟩", "score_differs", {"score": "2/6", "row": 1}),
        ("Wordle 1/6 🟩🟩🟩🟩⬛", "score_differs", {"score": "1/6"}),
        ("Wordle 1 3/6\nWordle 2 X/6", "scores_differ", {"first": "3/6", "second": "X/6"}),
        ("🟩🟩🟩🟩", "invalid_feedback", {"row": "🟩🟩🟩🟩", "count": 4, "length": 5}),
        ("🟥🟥🟦🟦🟦", "invalid_feedback", {"square": "🟥"}),
    ],
)
def test_a_refusal_has_a_code_and_the_parameters_of_its_sentence(text, code, params):
    with pytest.raises(Fault) as caught:
        read_share_text(text)
    assert (caught.value.code, caught.value.params) == (code, params)
    assert caught.value.message == caught.value.template.format(**params)
