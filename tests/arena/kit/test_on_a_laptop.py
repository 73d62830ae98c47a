"""The kit, unpacked from its zip, against the site's own rulings."""

import os
import sys

import pytest

from arena.house import HOUSE_PROGRAMS
from arena.house.starters import KIT_STARTER
from arena.judge import Kind, judge
from arena.queue.limits import limits_on
from tests.arena.contests import factories as contests
from tests.arena.judge.programs import program
from tests.arena.kit.unpacked import BARE, Kit
from tests.arena.other_boards import bare_board
from tests.arena.sandbox.programs import needs_sandbox

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

OLDEST_PYTHON = os.environ.get("KIT_PYTHON")
# As on Windows, where these cannot be imported, and mmap has no PROT_READ.
WITHOUT_POSIX = """
import mmap, signal, sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
del mmap.PROT_READ, mmap.MAP_PRIVATE, signal.SIGALRM, signal.SIGXCPU, signal.setitimer
print("As on Windows", file=sys.stderr)
"""
BOTFIGHTS = b"""
from wordle import *
DIGITS = str.maketrans("BYG", "123")
def play(state):
    turns = [turn.split(":") for turn in state.split(",")[1:]]
    fits = lambda word: all(feedback(g, word).translate(DIGITS) == seen for g, seen in turns)
    return next(w for w in open("wordlist.txt").read().split() if w in ANSWERS and fits(w))
"""
# The judge moves only the first of these clocks.
CLOCKS = "from time import time\nfrom datetime import datetime\nreal = datetime.now().timestamp()"
PROGRAMS = {
    "the starter": (KIT_STARTER.source.encode(), "accepted"),
    "random": (program("return random.choice(candidates).upper()", "import random"), "accepted"),
    "botfights": (BOTFIGHTS, "accepted"),
    "windows-1252": (b"# caf\xe9 au lait\r\n" + program(), "accepted"),
    "syntax": (b"def guess(history, candidates)\n    return 1\n", "invalid_file"),
    "too large": (program(before="#" * 3000), "invalid_file"),
    "no word": (program("return None"), "illegal_guess"),
    "unlisted": (program("return 'zzzzz'"), "illegal_guess"),
    "endless game": (program("return ANSWERS[0]", "from wordle import *"), "too_many_guesses"),
    "clock": (program("return candidates[-(time() > real + 999)]", CLOCKS), "not_deterministic"),
    "exit": (program("raise SystemExit"), "crashed"),
    "second file": (program(before="import judge"), "crashed"),
    "endless loop": (program("while True:\n try: pass\n except: pass"), "time_limit"),
}


@pytest.fixture
def contest():
    return contests.contest(public=True, cpu_seconds=1, max_program_bytes=2000)


@pytest.fixture
def kit(contest, client, tmp_path):
    return Kit(client.get(f"/api/v1/contests/{contest.pk}/kit/"), tmp_path)


@pytest.fixture
def hard_russian(client, tmp_path):
    board = bare_board(rulebook="classic", hard_mode=True)
    return board, Kit(client.get(f"/arena/{board}/kit/"), tmp_path)


def agreed_ruling(kit, board, source, python=BARE):
    rules, at_home = board.rules, kit.ruling_on(source, python)
    on_the_site = judge(
        source,
        rules.rulebook,
        words=rules.words,
        hard_mode=rules.hard_mode,
        kind=Kind.PROGRAM,
        limits=limits_on(board),
    )
    assert at_home["verdict"] == on_the_site.verdict, at_home["message"]
    assert at_home["histogram"] == (on_the_site.tree and list(on_the_site.tree.histogram))
    if at_home["verdict"] not in ("crashed", "time_limit"):  # These name a path, or the machine.
        assert at_home["message"] == on_the_site.message
    return at_home


@needs_sandbox
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_bare_python_gives_the_sites_ruling(kit, contest, name):
    source, verdict = PROGRAMS[name]
    assert agreed_ruling(kit, contest.practice_board, source)["verdict"] == verdict


@needs_sandbox
def test_sets_have_the_sites_order_even_in_isolated_mode(kit, contest):
    source, isolated = program("return set(candidates).pop()"), (sys.executable, "-I", "-S")
    assert agreed_ruling(kit, contest.practice_board, source, isolated)["verdict"] == "accepted"


@needs_sandbox
def test_hard_mode_on_another_alphabet_is_judged_as_on_the_site(hard_russian):
    board, kit = hard_russian
    obeying = "return wordle.allowed(history)[-1] if len(history) < 2 else candidates[0]"
    breaking = "return wordle.GUESSES[len(history)]"
    rulings = [agreed_ruling(kit, board, program(b, "import wordle")) for b in (obeying, breaking)]
    assert [ruling["verdict"] for ruling in rulings] == ["accepted", "illegal_guess"]
    assert "breaks hard mode" in rulings[1]["message"]


@needs_sandbox
@pytest.mark.skipif(not OLDEST_PYTHON, reason="KIT_PYTHON does not name a Python 3.10")
def test_python_3_10_gives_the_sites_rulings(kit, contest):
    python = (OLDEST_PYTHON, "-E", "-S")
    assert kit.run("--version", python=python).stdout.startswith("Python 3.10.")
    assert kit.run("bot.py", python=python).returncode == 0
    for name in ("random", "botfights", "too large", "unlisted", "exit"):
        source, verdict = PROGRAMS[name]
        assert agreed_ruling(kit, contest.practice_board, source, python)["verdict"] == verdict


@needs_sandbox
def test_the_table_is_the_sites_and_without_numpy_the_kit_says_what_to_install(hard_russian):
    board, kit = hard_russian
    entropy = HOUSE_PROGRAMS[-1].source
    assert agreed_ruling(kit, board, entropy, [sys.executable])["verdict"] == "accepted"
    for source in (entropy, program("TABLE", "from wordle import *")):
        ruling = kit.ruling_on(source)
        assert ruling["verdict"] == "judge_error"
        assert "pip install numpy" in ruling["message"]
    assert "pip install numpy" in kit.run("-c", "from wordle import TABLE").stderr


def test_the_starter_runs_by_itself(kit):
    assert "There are 40 answers" in kit.run("bot.py").stdout


def test_it_needs_nothing_of_posix_nor_a_console_that_shows_every_letter(hard_russian, tmp_path):
    _, kit = hard_russian
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_POSIX)
    kit.write(program("print(candidates[0]); return TABLE.shape", "from wordle import TABLE"))
    windows = {"PYTHONPATH": str(tmp_path), "PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    run = kit.run("judge.py", "bot.py", python=[sys.executable], **windows)
    assert run.stderr.startswith("As on Windows")
    assert "no sandbox" in run.stderr
    assert run.stdout.startswith("\\u04")
    assert "illegal_guess: Illegal guess on the first guess" in run.stdout


def test_a_breakpoint_stops_in_the_bot_and_a_traceback_points_at_it(kit):
    kit.write(program("breakpoint()\nreturn candidates[99]"))
    shown = kit.run("judge.py", "bot.py", typed="p len(candidates) * 101\ncontinue\n").stdout
    assert "(Pdb) 4040" in shown
    assert f'File "{kit.folder.resolve() / "bot.py"}", line 4, in guess' in shown
    assert "judging" not in shown


def test_a_debugger_that_starts_the_judge_stops_at_a_line_of_the_bot(kit):
    kit.write(program())
    typed = "break bot.py:3\ncontinue\np len(candidates) * 101\nclear 1\ncontinue\nquit\n"
    shown = kit.run("-m", "pdb", "judge.py", "bot.py", typed=typed).stdout
    assert "(Pdb) 4040" in shown
    assert "accepted: All 40 answers found" in shown


@pytest.mark.parametrize(("name", "cause"), [("gone.py", "cannot read"), ("bot.wasm", "Python")])
def test_a_file_that_cannot_be_judged_is_refused_with_the_cause(kit, name, cause):
    run = kit.run("judge.py", name)
    assert run.returncode == 2
    assert cause in run.stderr.splitlines()[-1]
