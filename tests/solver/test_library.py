"""`solver.solve`, `best_openers` and `score`, as a notebook uses them."""

import os
import signal
import subprocess
import sys
from random import Random
from threading import Timer

import numpy as np
import pytest

import solver
from arena.judge import verify_tree
from solver.exact import proof
from solver.exact.problems import Problem
from solver.feedback import candidates_after
from tests.solver.exhaustive import best_histogram
from tests.stack import programs
from tests.stack.waiting import PATIENCE_SECONDS

ANSWERS, GUESSES = solver.ORIGINAL.answers, solver.ORIGINAL.guesses
IGHT = [word for word in ANSWERS if word.endswith("ight")]
HELPERS = ("flews", "mourn")


def first_candidate(history, candidates):
    return candidates[0]


@pytest.mark.slow
def test_only_answers_are_guessed_unless_there_are_guesses():
    assert solver.solve(IGHT).histogram == (1,) * 9
    best = solver.solve(IGHT, HELPERS)
    assert best.histogram == best.tree.histogram == best_histogram(Problem(tuple(IGHT), HELPERS))
    assert (best.proven, best.opener, best.mean) == (True, best.tree.opener, best.total / 9)


@pytest.mark.slow
def test_a_history_gives_the_next_guess_and_whole_games():
    best = solver.solve(ANSWERS, GUESSES, "mean", history=[["CRANE", "bbbbb"]])
    assert (best.total, best.proven) == (735 + 263, True)
    assert list(best.tree.games) == candidates_after([("crane", "BBBBB")])
    assert best.tree.branches == {"BBBBB": best.continuation}
    assert best.opener == best.continuation.opener != "crane"


@pytest.mark.slow
def test_hard_mode_and_an_opener_bind_the_search():
    best = solver.solve(IGHT, HELPERS, hard_mode=True, opener=" Light")
    assert (best.opener, best.histogram) == ("light", (1,) * 9)
    assert len(solver.solve(IGHT, HELPERS, opener="light").histogram) < 9


@pytest.mark.slow
@pytest.mark.parametrize("objective", ["histogram", "mean"])
def test_the_best_openers_are_ranked_as_if_each_were_solved_alone(objective):
    answers = Random(1).sample(ANSWERS, 12)
    alone = [solver.solve(answers, objective=objective, opener=word) for word in sorted(answers)]
    by_histogram = objective == "histogram"
    alone.sort(key=lambda r: (len(r.histogram), r.histogram[::-1]) if by_histogram else r.total)
    assert solver.best_openers(answers, top=4, objective=objective) == alone[:4]
    assert solver.best_openers(answers, top=99, objective=objective) == alone


@pytest.mark.parametrize(
    ("given", "read"),
    [
        (iter(["CRANE\n", " Slate"]), ["crane", "slate"]),
        (np.array(["crane", "slate"]), ["crane", "slate"]),
        ({"СЛОВО", "книга"}, ["книга", "слово"]),
        (["KIRIK", "kırım", "BİLGİ"], ["bilgi", "kırık", "kırım"]),
        (["sen\N{COMBINING TILDE}or"], ["señor"]),
    ],
)
def test_words_come_in_any_collection_case_and_alphabet(given, read):
    games = solver.solve(given, time_limit=0).tree.games
    assert list(games) == read
    assert {type(word) for word in games} == {str}


def test_lists_that_overlap_and_a_played_word_that_is_no_answer_are_no_fault():
    assert solver.solve(IGHT, [*IGHT, *HELPERS, *HELPERS], time_limit=0).total > 0
    played = solver.solve(IGHT, history=[("flews", "BBBBB")], time_limit=0)
    assert list(played.tree.games) == ["might", "night", "right", "tight"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"answers": "crane"}, "answers must be a list of words, not 'crane'"),
        ({"answers": None}, "not None"),
        ({"answers": []}, "at least one answer"),
        ({"answers": ["crane", "CRANE"]}, "'crane' is among the answers 2 times"),
        ({"answers": ["crane", "cranes"]}, "'cranes' is not five letters long"),
        ({"answers": ["cat", "dog"]}, "'cat' has 3 letters"),
        ({"answers": ["crane", "cr4ne"]}, "'cr4ne' is not a word"),
        ({"answers": ["crane", ""]}, "'' is not a word"),
        ({"answers": ["crane", float("nan")]}, "nan in answers"),
        ({"answers": [b"crane"]}, "b'crane' in answers"),
        ({"answers": [chr(0x4E00 + n) * 5 for n in range(128)]}, "128 different letters"),
        ({"guesses": "flews"}, "guesses must be a list of words, not 'flews'"),
        ({"guesses": ["flew"]}, "'flew'"),
        ({"guesses": [a + word[1:] for word in GUESSES for a in "abcd"]}, "may have 20,000"),
        ({"opener": "flews"}, "'flews' is illegal"),
        ({"opener": ""}, "'' is illegal"),
        ({"opener": 7}, "7 is not a string"),
        (
            {
                "guesses": HELPERS,
                "hard_mode": 1,
                "history": [("light", "BGGGG")],
                "opener": "mourn",
            },
            "'mourn' is illegal. MOURN breaks hard mode",
        ),
        ({"history": "light=BGGGG"}, "not 'light=BGGGG'"),
        ({"history": ("light", "BGGGG")}, "'light' in history is not a"),
        ({"history": [("lights", "BGGGG")]}, "'lights' in history"),
        ({"history": [("light", "BGGG")]}, "'BGGG' for 'light'"),
        ({"history": [("light", "02222")]}, "'02222' for 'light'"),
        ({"history": [("light", "BBBBB")]}, "No answer fits .* 'light' with 'BBBBB'"),
        ({"history": [("light", "GGGGG")]}, "already finds 'light'"),
        ({"history": [("lihgt", "BGYYG")], "guesses": HELPERS}, "'lihgt' in history is not among"),
        ({"objective": "median"}, "not 'median'"),
        ({"objective": None}, "not None"),
        ({"hard_mode": "no"}, "not 'no'"),
        ({"time_limit": -1}, "not -1"),
        ({"time_limit": float("nan")}, "not nan"),
        ({"time_limit": "5"}, "not '5'"),
        ({"threads": 0}, "not 0"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, named):
    with pytest.raises(ValueError, match=named):
        solver.solve(**{"answers": IGHT} | arguments)


@pytest.mark.parametrize("top", [0, -1, 2.5, "3", None, True])
def test_top_must_be_a_count(top):
    with pytest.raises(ValueError, match=f"top must be .* not {top!r}"):
        solver.best_openers(IGHT, top=top)


def test_a_result_prints_its_figures_and_never_its_games():
    result = solver.score(first_candidate, IGHT[:3])
    assert str(result) == "eight (1,1,1): total 6, mean 2.0000, not proven"
    assert repr(result) == (
        "Result(opener='eight', histogram=(1, 1, 1), total=6, mean=2.0000, proven=False)"
    )
    assert repr(result.tree) == "<Tree from 'eight': (1,1,1)>"


def test_a_strategy_gets_the_histogram_that_the_judge_gives_it():
    def untidy(history, candidates):
        reply = candidates[0].upper()
        history.clear()
        candidates.clear()
        return reply

    assert list(solver.score(untidy, ANSWERS).histogram) == programs.FIRST_CANDIDATE_HISTOGRAM


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        (lambda history, left: "crane" if history else left[0], r"'crane' is illegal.*\('eight',"),
        (lambda history, left: "mourn" if history else left[0], "MOURN breaks hard mode"),
        (lambda history, left: None, "None is not a string"),
        (lambda history, left: "light", "'eight' is not over after 100 guesses"),
        ("light", "must be a function"),
    ],
)
def test_a_strategy_that_cheats_or_never_ends_is_refused(guess, cause):
    with pytest.raises(ValueError, match=cause):
        solver.score(guess, IGHT, HELPERS, hard_mode=True)


@pytest.mark.slow
def test_ctrl_c_during_the_proof_returns_the_best_so_far(monkeypatch):
    prove, timer = proof.prove, Timer(0.2, os.kill, [os.getpid(), signal.SIGINT])

    def prove_until_interrupted(problem, *rest):
        if problem.answers == ANSWERS:
            timer.start()
        prove(problem, *rest)

    monkeypatch.setattr(proof, "prove", prove_until_interrupted)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        best = solver.solve(ANSWERS)
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, before)
    assert not best.proven
    assert verify_tree(best.tree, ANSWERS, ANSWERS) == best.histogram


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_the_compiler(tmp_path):
    program = """
import os, signal, threading, solver
from numba.core import event

class NeverEnding(event.Listener):
    def on_start(self, _):
        os.kill(os.getpid(), signal.SIGINT)
        threading.Event().wait()
    def on_end(self, _): ...

signal.signal(signal.SIGINT, signal.default_int_handler)
event.register("numba:compile", NeverEnding())
print(solver.solve(["light", "might", "night"]), flush=True)
os._exit(0)
"""
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    command = [sys.executable, "-c", program]
    printed = subprocess.check_output(command, env=environment, text=True, timeout=PATIENCE_SECONDS)
    assert printed == "light (1,1,1): total 6, mean 2.0000, not proven\n"
