import re
import sys
from pathlib import Path

import pytest

from arena.judge import Kind, Limits, Verdict, judge, programs
from solver.words import Rulebook
from tests.arena.judge.programs import FIRST_CANDIDATE, program, ruling_on
from tests.arena.sandbox.programs import is_running, needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]

MB = 1024**2
SERVER_PATHS = (str(Path(__file__).parents[3]), sys.prefix, sys.base_prefix)


def test_long_games_count_with_no_cut_at_six():
    ruling = ruling_on("return candidates[0]")
    assert ruling.verdict is Verdict.ACCEPTED
    assert ruling.tree.histogram == FIRST_CANDIDATE
    assert ruling.cpu_seconds > 0
    assert MB < ruling.peak_memory_bytes < 100 * MB


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_printing_megabytes_is_accepted_with_a_capped_log(stream):
    ruling = ruling_on(f"print('é' * 1000, file=sys.{stream}); return candidates[0]", "import sys")
    assert ruling.tree.histogram == FIRST_CANDIDATE
    assert 60_000 < len(ruling.log.encode()) <= Limits().max_log_bytes


@pytest.mark.parametrize(
    "reply",
    [
        "candidates[0].upper()",
        "f' {candidates[0]}\\n'",
        "np.array(candidates)[0]",
        "np.array(candidates, 'S5')[0]",
        "np.array(candidates)[:1]",
    ],
)
def test_capitals_and_numpy_strings_are_read_as_the_word(reply):
    assert ruling_on(f"return {reply}", "import numpy as np").tree.histogram == FIRST_CANDIDATE


@pytest.mark.parametrize(
    ("before", "body"),
    [
        ("import random", "return random.choice(candidates)"),
        ("", "return set(candidates).pop()"),
        ("import numpy as np", "return np.random.choice(candidates)"),
        (
            "import random, numpy as np; n = random.getrandbits(30) + np.random.randint(10**9)",
            "return candidates[n % len(candidates)]",
        ),
        (
            "import random",
            """
            if len(history) < 2:
                return candidates[0]
            from numpy.random import choice
            return random.choice([choice(candidates), candidates[0]])
            """,
        ),
    ],
    ids=["random", "set", "numpy", "while loading", "imported late"],
)
def test_casual_randomness_gets_the_same_score_on_every_run(before, body):
    first, second = ruling_on(body, before), ruling_on(body, before)
    assert first.verdict is Verdict.ACCEPTED
    assert first.tree == second.tree


@pytest.mark.parametrize(
    "choice",
    ["time.time_ns()", "int(time.time())", "os.urandom(1)[0]", "next(calls)"],
)
def test_picking_by_the_clock_or_by_memory_is_not_deterministic(choice):
    ruling = ruling_on(
        f"return candidates[{choice} % len(candidates)] if history else 'arise'",
        "import itertools, os, time; calls = itertools.count()",
    )
    assert ruling.verdict is Verdict.NOT_DETERMINISTIC
    first, second = re.search(r"(\w+) and then (\w+) after ARISE [BYG]{5}", ruling.message).groups()
    assert first != second
    assert ruling.tree is None


def test_a_program_that_crosses_off_what_it_has_seen_gains_nothing():
    ruling = ruling_on(
        """
        word = next((word for word in candidates if word not in played), candidates[0])
        played.add(word)
        return word
        """,
        "played = set()",
    )
    assert ruling.tree.histogram == FIRST_CANDIDATE


def test_a_program_that_changes_its_arguments_harms_nothing():
    ruling = ruling_on("history.clear(); return candidates.pop(0)")
    assert ruling.tree.histogram == FIRST_CANDIDATE


def test_multiplying_matrices_fits_under_the_memory_limit():
    ruling = ruling_on(before="import numpy as np; a = np.ones((1000, 1000)); print((a @ a)[0, 0])")
    assert (ruling.verdict, ruling.log) == (Verdict.ACCEPTED, "1000.0\n")


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("input()", "EOFError"),
        ("sys.exit()", "SystemExit"),
        ("1 / 0", "ZeroDivisionError: division by zero"),
        ("json.loads('{')", "JSONDecodeError"),
        ("guess(history, candidates)", "RecursionError"),
        ("from json import nothing", "ImportError"),
        ("import scipy", "No module named 'scipy'"),
        ("open('cache', 'w')", "PermissionError"),
        ("raise ValueError(os.getcwd(), json, sys.executable)", "ValueError"),
    ],
)
def test_a_crash_shows_the_programs_own_lines_and_no_server_path(statement, error):
    ruling = ruling_on(statement, "import json, os, sys")
    assert ruling.verdict is Verdict.CRASHED
    assert f'File "bot.py", line 3, in guess\n    {statement}\n' in ruling.message
    assert error in ruling.message
    assert set(re.findall(r'File "(.*?)"', ruling.message)) == {"bot.py"}
    assert not any(path in ruling.message for path in SERVER_PATHS)


@pytest.mark.parametrize(
    ("before", "body", "moment"),
    [
        ("1 / 0", "pass", "while loading"),
        ("import os", "return os._exit(0) if history else 'arise'", "after ARISE BBBBB"),
        ("import os", "os.abort()", "on the first guess"),
        ("import os, sys", "os.write(channel(), b'junk' * 9)", "on the first guess"),
    ],
)
def test_a_crash_says_when_it_happened(before, body, moment):
    before += "\nchannel = lambda: sys._getframe(2).f_locals['channel']._outgoing.fileno()"
    ruling = ruling_on(body, before)
    assert ruling.verdict is Verdict.CRASHED
    assert moment in ruling.message
    assert "Error" not in ruling.message or moment == "while loading"


def test_texts_are_fit_to_store_whatever_the_program_writes():
    ruling = ruling_on(
        r"os.write(1, b'\0\xff\x1b[2J' * 99); raise OSError('\0\ud800')", "import os"
    )
    for text in (ruling.log, ruling.message):
        assert text.replace("\n", "").isprintable()
    assert len(ruling.log.encode()) == 6 * 99


def test_salet_under_golf_is_illegal_and_the_message_names_classic():
    body = "return candidates[0] if history else 'salet'"
    ruling = ruling_on(body)
    assert ruling.verdict is Verdict.ILLEGAL_GUESS
    assert re.search("SALET .* classic rulebook allows it", ruling.message)
    assert ruling_on(body, rulebook=Rulebook.CLASSIC).tree.opener == "salet"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        ("'zzzzz'", "ZZZZZ is not in the word list"),
        ("'cat'", "“cat” is not a five-letter word"),
        ("'a' * 10**7", "is not a five-letter word"),
        ("None", "returned None"),
        ("candidates", "returned ['aback', "),
    ],
)
def test_any_other_reply_is_an_illegal_guess(reply, cause):
    ruling = ruling_on(f"return {reply}")
    assert ruling.verdict is Verdict.ILLEGAL_GUESS
    assert cause in ruling.message
    assert len(ruling.message) < 400


def test_repeating_one_word_is_too_many_guesses_with_that_game():
    ruling = ruling_on("return 'crane'")
    assert ruling.verdict is Verdict.TOO_MANY_GUESSES
    assert re.match("[A-Z]{5} is not found in 100 guesses: CRANE, CRANE", ruling.message)


def test_a_game_may_use_exactly_the_allowed_number_of_guesses():
    assert ruling_on(max_guesses=9).verdict is Verdict.ACCEPTED
    assert ruling_on(max_guesses=8).verdict is Verdict.TOO_MANY_GUESSES


@pytest.mark.parametrize(
    ("body", "limit"),
    [("time.sleep(600)", {"wall_seconds": 1.5}), ("while True: pass", {"cpu_seconds": 0.5})],
)
def test_sleeping_or_spinning_is_a_time_limit_and_nothing_is_left_running(body, limit):
    ruling = ruling_on(body, "import os, time; print(os.getpid())", **limit)
    assert ruling.verdict is Verdict.TIME_LIMIT
    assert not is_running(int(ruling.log))


@pytest.mark.parametrize(
    "body",
    [
        "bytearray(10**10)",
        "import numpy as np; np.ones((10**5, 10**5))",
        "while True: hoard.append(str(len(hoard)) * 50)",
    ],
)
def test_taking_too_much_memory_is_a_memory_limit(body):
    ruling = ruling_on(body, "hoard = []", memory_bytes=256 * MB)
    assert ruling.verdict is Verdict.MEMORY_LIMIT
    assert "256 MB" in ruling.message


def test_native_code_that_runs_out_of_memory_is_a_memory_limit():
    assert ruling_on(before="import numpy", memory_bytes=40 * MB).verdict is Verdict.MEMORY_LIMIT


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"import os\n\ndef guess(history, candidates)\n    pass", "line 3: expected ':'"),
        (b"def guess(history, candidates):\nreturn 1", "line 2"),
        (b"# coding: nothing\ndef guess(a, b): pass", "unknown encoding"),
        (b"def guess(a, b): pass\0", "null bytes"),
        (b"def pick(history, candidates):\n    pass", "def guess(history, candidates):"),
        (b"guess = 'crane'", "def guess(history, candidates):"),
        (program(before="#" * MB), "a program may have 1 MB"),
    ],
    ids=range(7),
)
def test_a_syntax_error_or_no_guess_is_an_invalid_file_with_the_line(source, cause):
    ruling = judge(source, Rulebook.GOLF)
    assert ruling.verdict is Verdict.INVALID_FILE
    assert cause in ruling.message


def test_progress_is_reported_up_to_the_last_answer():
    reports = []
    judge(program(), Rulebook.GOLF, on_progress=reports.append)
    assert reports == sorted(reports)
    assert (reports[0], reports[-1]) == (0, 2315)


@pytest.mark.parametrize("error", [KeyboardInterrupt, SystemExit, OSError])
def test_an_error_from_on_progress_kills_a_thinking_program_and_passes_on(error):
    children = Path("/proc/thread-self/children")
    others = set(children.read_text().split())
    seen = []

    def on_progress(done):
        seen.extend(set(children.read_text().split()) - others)
        if len(seen) == 3:
            raise error

    with pytest.raises(error):
        judge(program("while True: pass"), Rulebook.GOLF, on_progress=on_progress)
    assert not is_running(seen[0])


def test_without_a_sandbox_a_program_runs_only_if_told_to(monkeypatch):
    monkeypatch.setattr(programs, "self_test", lambda: "No Landlock.")
    refused = judge(program(before="print('ran')"), Rulebook.GOLF)
    assert (refused.verdict, refused.message, refused.log) == ("judge_error", "No Landlock.", "")
    assert judge(program(), Rulebook.GOLF, confined=False).tree.histogram == FIRST_CANDIDATE


@pytest.mark.parametrize(
    ("defined", "wanted"),
    [
        ("guess()", "def guess(history, candidates):"),
        ("guess(candidates)", "def guess(history, candidates):"),
        ("guess(self, history, candidates)", "def guess(history, candidates):"),
        ("guess(history, *, candidates)", "def guess(history, candidates):"),
        ("play(state, words)", "def play(state):"),
    ],
)
def test_a_function_with_the_wrong_parameters_is_shown_the_right_ones(defined, wanted):
    ruling = judge(f"def {defined}: pass".encode(), Rulebook.GOLF, kind=Kind.PROGRAM)
    assert ruling.verdict is Verdict.INVALID_FILE
    assert ruling.message.startswith(f"The program defines {defined},")
    assert ruling.message.endswith(wanted)


def test_a_cached_function_with_the_wrong_parameters_is_shown_the_right_ones():
    source = b"import functools\n@functools.cache\ndef play(): pass"
    assert judge(source, Rulebook.GOLF, kind=Kind.PROGRAM).message.endswith("def play(state):")


def test_a_decorator_may_supply_a_parameter():
    source = b"""
import functools
def with_place(function):
    return functools.wraps(function)(lambda *given: function(*given, 0))
@with_place
def guess(history, candidates, place): return candidates[place]
"""
    assert judge(source, Rulebook.GOLF).verdict is Verdict.ACCEPTED
