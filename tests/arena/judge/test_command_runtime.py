import json
import shlex
import shutil
import sys
from io import StringIO

import psutil
import pytest
from django.core.management import CommandError, call_command

from arena.judge import Limits, Verdict, judge, local_commands
from arena.judge.runtimes import command
from solver.rules import Rules
from solver.words import Rulebook
from tests.arena.judge.modules import JAVASCRIPT
from tests.arena.judge.programs import FIRST_CANDIDATE
from tests.lists import FOREIGN, SMALL
from tests.stack.waiting import wait_for

pytestmark = pytest.mark.slow

LOOP = """
import os, subprocess, sys
mode, answers, guesses = (input() for _ in range(3))
{first}
for history in sys.stdin:
    words = sys.stdin.readline().split()
    {reply}
"""


def ruling_on(reply="print(words[0], flush=True)", first="", rules=None, **limits):
    argv = [sys.executable, "-I", "-X", "utf8", "-c", LOOP.format(first=first, reply=reply)]
    return local_commands.judge_command(argv, rules or Rules(SMALL), Limits(**limits))


def test_the_protocol_is_as_documented_and_crlf_and_capitals_just_work():
    ruling = ruling_on(
        "sys.stderr.write(history); print(words[0].upper(), end='\\r\\n', flush=True)",
        "print(mode, len(answers.split(' ')), len(guesses.split(' ')), file=sys.stderr)",
        Rules(FOREIGN, hard_mode=True),
    )
    opening, start, second, *_ = ruling.log.split("\n")
    assert ruling.verdict is Verdict.ACCEPTED
    assert opening == f"wordle 1 hard {len(FOREIGN.answers)} {len(FOREIGN.guesses)}"
    assert (start, second) == ("", f"{FOREIGN.answers[0]}=BBBBB")


@pytest.mark.parametrize(
    ("reply", "verdict", "cause"),
    [
        ("print(words[0])", "time_limit", "never have been flushed"),
        ("print('thinking...', flush=True)", "illegal_guess", "debug prints to standard error"),
        ("print('debug', words[0], sep='\\n', flush=True)", "illegal_guess", "more lines than"),
        ("print('zzzzz', flush=True)", "illegal_guess", "ZZZZZ is not in the word list"),
        ("print(words[0]); break", "crashed", "exited with status 0 after"),
        ("os.abort()", "crashed", "signal 6"),
        ("while True: pass", "time_limit", "1 s of CPU time"),
        ("print(words[os.urandom(1)[0] % len(words)], flush=True)", "not_deterministic", "twice"),
    ],
)
def test_a_slip_is_named(monkeypatch, reply, verdict, cause):
    if "flushed" in cause:
        monkeypatch.setattr(command, "IDLE_SECONDS", 1)
    ruling = ruling_on(reply, cpu_seconds=1)
    assert (ruling.verdict, cause in ruling.message) == (verdict, True), ruling.message
    assert ("more lines" in ruling.message) is ("more lines" in cause)


def test_a_missing_command_is_named():
    ruling = local_commands.judge_command(["no-such-bot", "x"], Rules(SMALL), Limits())
    assert ruling.message == "The command “no-such-bot” was not found."


def test_no_process_is_left_behind():
    spawn = "subprocess.Popen(['sleep', '99'], start_new_session=own).pid"
    ruling = ruling_on(first=f"print(*({spawn} for own in (0, 1)), file=sys.stderr)")
    pids = list(map(int, ruling.log.split()))

    def is_gone(pid):
        try:
            return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert len(pids) == 2
    wait_for(lambda: all(map(is_gone, pids)))


def test_the_javascript_starter_runs_and_its_tree_is_ready_to_upload(tmp_path, monkeypatch):
    if not shutil.which("node"):
        pytest.skip("Node.js is not installed")
    monkeypatch.chdir(tmp_path)
    (tmp_path / JAVASCRIPT.filename).write_text(JAVASCRIPT.source)
    output, errors = StringIO(), StringIO()
    call_command(*shlex.split(JAVASCRIPT.command)[1:], "--json", stdout=output, stderr=errors)
    assert tuple(json.loads(output.getvalue())["histogram"]) == FIRST_CANDIDATE
    assert "unconfined" in errors.getvalue()
    tree = judge((tmp_path / "tree.txt").read_bytes(), Rulebook.GOLF).tree
    assert tree.histogram == FIRST_CANDIDATE


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "either a file, or --command"),
        (["bot.py", "--command", "node bot.js"], "either a file, or --command"),
        (["--command", "node 'bot.js"], "No closing quotation"),
        (["bot.py", "--out", "bot.py"], "write over"),
        (["bot.py", "--out", "nowhere/tree.txt"], "Cannot write"),
    ],
)
def test_wrong_arguments_are_refused_before_anything_runs(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("judge", *arguments)
