"""No test here may use the database, and pytest-django fails any that tries."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from arena.judge import Limits
from arena.queue.limits import configured_limits
from arena.sandbox import self_test
from tests.arena.judge.formats import TREE, commas
from tests.arena.judge.programs import FIRST_CANDIDATE, program
from tests.arena.sandbox.programs import needs_sandbox

pytestmark = pytest.mark.slow


@pytest.fixture
def run(tmp_path, settings):
    settings.ARENA_SANDBOX = self_test() is None

    def run(content, *options):
        """The exit status and the output."""
        file, output = tmp_path / "entry", StringIO()
        file.write_bytes(content)
        try:
            call_command("judge", file, *options, stdout=output)
        except SystemExit as refusal:
            return refusal.code, output.getvalue()
        return 0, output.getvalue()

    return run


def test_json_is_one_object_whatever_the_program_prints(run):
    status, output = run(program(before="print('hello')"), "--json", "--answer", " Abase")
    result = json.loads(output)
    assert (status, result["verdict"], result["log"]) == (0, "accepted", "hello\n")
    assert tuple(result["histogram"]) == FIRST_CANDIDATE
    assert result["game"] == [
        {"word": "aback", "feedback": "GGGBB"},
        {"word": "abase", "feedback": "GGGGG"},
    ]


def test_the_histogram_is_drawn_and_one_game_replayed(run):
    _, output = run(program(), "--answer", "abase", "--no-color")
    assert f"  4   861 {'#' * 40}\n" in output
    assert "  9     1 #\n" in output
    assert "(1,56,407,861,722,210,44,13,1)" in output
    assert output.endswith("ABACK  GGGBB\nABASE  GGGGG\n")


def test_a_terminal_gets_coloured_tiles(run):
    assert "\x1b[30;42m A \x1b[0m" in run(program(), "--answer", "abase", "--force-color")[1]


def test_the_rulebook_is_golf_unless_another_is_given(run):
    status, output = run(commas().encode(), "--json")
    result = json.loads(output)
    assert (status, result["verdict"], result["histogram"]) == (1, "illegal_guess", None)
    status, output = run(commas().encode(), "--json", "--rules", "classic")
    assert (status, tuple(json.loads(output)["histogram"])) == (0, TREE.histogram)


def test_the_limits_come_from_the_settings(run, settings):
    settings.ARENA_MAX_GUESSES = 6
    assert configured_limits().max_guesses == 6
    assert run(program(), "--no-color")[1].startswith("too_many_guesses: ")


def test_the_default_settings_are_the_judges_defaults():
    assert configured_limits() == Limits()


@needs_sandbox
def test_the_sandbox_is_on_unless_switched_off(run, settings):
    reads_this_file = program(before=f"open({__file__!r})")
    assert run(reads_this_file)[0] == 1
    settings.ARENA_SANDBOX = False
    assert run(reads_this_file)[0] == 0


def test_a_missing_file_or_an_unknown_answer_is_refused_with_the_cause(run, tmp_path):
    with pytest.raises(CommandError, match="No such file"):
        call_command("judge", tmp_path / "nothing.py")
    with pytest.raises(CommandError, match="one of the 2315 answers"):
        run(program(), "--answer", "salet")
