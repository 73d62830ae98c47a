"""None of these tests asks for a database, so any query would fail it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

MANAGE = Path(__file__).parents[3] / "manage.py"
MODEL_CASE = ["flier=BBBYY", "SHARE=gbggg"]


@pytest.fixture
def hint(capsys):
    def run(*arguments):
        call_command("hint", *arguments)
        return capsys.readouterr().out

    return run


def test_json_has_the_keys_of_the_contract(hint):
    reply = json.loads(hint(*MODEL_CASE, "--json"))
    assert reply["candidates"] == ["scare", "snare", "spare", "stare"]
    assert (reply["guess"], reply["bits"]) == ("antic", 2)
    assert reply["groups"] == [["scare"], ["snare"], ["spare"], ["stare"]]


def test_try_reports_on_that_word_in_place_of_the_bots(hint):
    reply = json.loads(hint(*MODEL_CASE, "--try", "SCARE", "--json"))
    assert (reply["guess"], round(reply["bits"], 2)) == ("scare", 0.81)
    assert reply["groups"] == [["snare", "spare", "stare"], ["scare"]]


@pytest.mark.parametrize(
    ("arguments", "guess"),
    [([], "raise"), (["--rules", "classic"], "soare"), ([*MODEL_CASE, "--hard-mode"], "scare")],
)
def test_the_rulebook_and_hard_mode_bind_the_guess(hint, arguments, guess):
    assert json.loads(hint(*arguments, "--json"))["guess"] == guess


def test_the_text_shows_the_words_the_verdict_and_the_groups(hint):
    text = hint(*MODEL_CASE, "--try", "scare")
    assert text.startswith("4 words left: scare snare spare stare\n")
    assert "SCARE costs 0.5 guesses" in text
    assert "GBGGG    3  snare spare stare" in text


def test_the_text_of_a_first_move_fits_a_screen(hint):
    lines = hint().splitlines()
    assert len(lines) < 30
    assert max(map(len, lines)) <= 80


def test_colours_that_no_answer_fits_are_refused_with_the_first_row_at_fault(hint):
    with pytest.raises(CommandError, match="Row 2: no answer fits"):
        hint("crane=GBBBB", "cloud=BBBBB", "crane=GGGGY")


def test_a_refusal_under_json_is_one_object_and_a_failing_exit(tmp_path):
    command = [sys.executable, MANAGE, "hint", "crane=BBBB", "--json"]
    environment = {"PATH": os.environ["PATH"], "DATA_DIR": str(tmp_path)}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    refusal = json.loads(done.stdout)
    assert (done.returncode, refusal["code"], refusal["row"]) == (1, "invalid_feedback", 1)
    assert not list(tmp_path.glob("*.sqlite3"))


def test_several_words_can_be_tried(hint):
    text = hint(*MODEL_CASE, "--try", "scare", "--try", "scent")
    assert "SCARE costs 0.5 guesses" in text
    assert "SCENT is as good as" in text
    assert "Groups of SCENT" in text


def test_a_program_may_pass_one_tried_word_by_keyword(capsys):
    call_command("hint", *MODEL_CASE, tried="scare", json=True)
    assert json.loads(capsys.readouterr().out)["guess"] == "scare"


def test_the_last_guess_is_one_that_can_win(hint):
    rows = ["audio=BBBYB", *(f"{letter}ight=BGGGG" for letter in "lmnr")]
    text = hint(*rows, "--try", "askew")
    assert "This is the last guess" in text
    assert text.count(", can win") == 5
    assert "ASKEW costs 0.2 guesses: it cannot win on the last turn" in text


def test_a_solved_game_is_given_no_next_guess(hint):
    assert hint("crane=GGGGG") == "1 word left: crane\nSolved: the answer is CRANE.\n"


def test_a_pasted_game_is_read_as_its_rows_are(hint):
    assert hint("⬛⬛⬛🟨🟨 FLIER (159)\n🟩⬛🟩🟩🟩 SHARE (4)") == hint(*MODEL_CASE)
