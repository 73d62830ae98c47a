import json

import pytest
from django.core.management import CommandError, call_command

from solver.exact import proof
from solver.feedback import candidates_after
from solver.trees import Tree

pytestmark = pytest.mark.slow

IGHT_ROWS = ["crash=BBBBY", "bigot=BGGBG"]


@pytest.fixture
def say(capsys):
    def solve(*arguments):
        call_command("solve", *map(str, arguments))
        return capsys.readouterr().out

    return solve


@pytest.fixture
def run(say):
    return lambda *arguments: json.loads(say(*arguments, "--json"))


def test_a_position_gets_its_published_total_and_whole_games(run, tmp_path):
    out = tmp_path / "tree.txt"
    result = run("CRANE=⬛⬛⬛⬛⬛", "--rules=classic", "--objective=mean", "--out", out)
    assert (result["words_left"], result["further_guesses"]) == (263, 735)
    assert (result["total"], result["proven"], result["within_six"]) == (735 + 263, True, True)
    tree = Tree.from_text(out.read_text())
    assert list(tree.games) == candidates_after([("crane", "BBBBB")])
    assert {game[:2] for game in tree.games.values()} == {("crane", result["opener"])}
    assert list(tree.histogram) == result["histogram"]


def test_the_report_names_the_next_guess_and_the_further_guesses(say):
    assert say(*IGHT_ROWS, "--opener=light", "--hard-mode").splitlines() == [
        "Next guess LIGHT",
        "Histogram  (0,0,1,1,1,1,1,1,1)",
        "Total      42 guesses, 6.0000 a game",
        "Further    28 of those, for the 7 words left",
        "Proven best in hard mode among the trees that go on with LIGHT.",
        "None of them wins every game within 6 guesses.",
    ]


def test_a_file_of_guesses_leaves_hard_mode_on(run, tmp_path):
    (tmp_path / "guesses").write_text("crash bigot flews")
    guesses = f"--guesses={tmp_path / 'guesses'}"
    assert run(*IGHT_ROWS, guesses)["within_six"]
    assert not run(*IGHT_ROWS, guesses, "--rules=hard")["within_six"]


def test_six_rows_are_solved_with_a_word_that_the_game_is_lost(say):
    report = say(*["crane=GGGBG"] * 5, "crave=GGGBG", "--objective=mean")
    assert "Histogram  (0,0,0,0,0,0,1,1)" in report
    assert "within 6 guesses. This total is the least within 8." in report


def test_trace_cannot_finish_within_six_in_hard_mode(say):
    report = say("--rules=hard", "--objective=mean", "--opener=trace")
    assert "start with TRACE.\nNone of them wins every game within 6 guesses." in report


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["crane"], "Row 1: give five colours"),
        (["xxxxx=BBBBB"], "Row 1: XXXXX is not in the word list"),
        (["qajaq=GGGGG"], "Row 1: no answer gives QAJAQ these colours"),
        (["crane=BBBBB", "crate=GBBBB"], "Row 2: no answer fits both"),
        (["crate=GGGBG", "crane=GGGGG"], "Row 2 already finds CRANE"),
        (["crane=BBBBB"] * 7, "at most 6 rows, and you gave 7"),
        (["crane=GBBBB", "--hard-mode", "--opener=moist"], "^MOIST breaks hard mode. 1st letter"),
        (["crane=GBBBB", "--hard-mode", "--opener=salet"], "in the list of --rules classic"),
    ],
)
def test_a_position_that_cannot_be_searched_is_refused_with_the_cause(run, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        run(*arguments)


def test_a_tree_that_breaks_hard_mode_is_not_reported(run, monkeypatch, tmp_path):
    def faulty_search(_problem, progress, *_):
        progress.best = Tree.from_text("light light,flews,fight light,flews,might")
        progress.proven = True

    monkeypatch.setattr(proof, "prove", faulty_search)
    (tmp_path / "answers").write_text("light fight might")
    with pytest.raises(CommandError, match="FLEWS breaks hard mode"):
        run("--answers", tmp_path / "answers", "--rules=hard", "--restart")
