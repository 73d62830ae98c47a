"""The judge and the kit in hard mode."""

import json
import zlib
from random import Random

import pytest

from arena.judge import Verdict, judge
from solver.feedback import history_of
from solver.hard_mode import hard_mode_fault
from solver.optimum import optimal_tree
from solver.rules import Rules
from solver.wordlist import ORIGINAL
from solver.words import Rulebook
from tests.arena.judge.programs import program
from tests.arena.sandbox.programs import needs_sandbox
from tests.lists import FOREIGN

pytestmark = [needs_sandbox, pytest.mark.slow]


def printed_by(before, words=FOREIGN, **options):
    ruling = judge(program(before=before), Rulebook.CLASSIC, words=words, **options)
    assert ruling.verdict is Verdict.ACCEPTED, ruling.message
    return ruling.log.strip()


@pytest.mark.parametrize("words", [ORIGINAL, FOREIGN], ids=["original", "foreign"])
def test_the_kit_allows_exactly_what_the_judge_does(words):
    chance, rules = Random(0), Rules(words, hard_mode=True)
    # A repeated letter is where the rule is subtle.
    doubled = [word for word in words.guesses if len(set(word)) < len(word)]
    histories = [
        history_of(chance.choices(pool, k=rows), chance.choice(words.answers))
        for pool in (words.guesses, doubled)
        for rows in (0, 1, 1, 2, 3)
    ]
    legal = [
        tuple(guess for guess in words.guesses if not hard_mode_fault(history, guess))
        for history in histories
    ]
    assert [rules.allowed(history) for history in histories] == legal
    before = f"""
        import zlib
        from wordle import *
        print(HARD_MODE, zlib.crc32(repr([allowed(h) for h in {json.dumps(histories)}]).encode()))
    """
    assert printed_by(before, words, hard_mode=True) == f"True {zlib.crc32(repr(legal).encode())}"


def test_in_normal_mode_every_guess_stays_allowed():
    before = """
        from wordle import GUESSES, HARD_MODE, allowed
        print(HARD_MODE, allowed([(GUESSES[0], "GGGGB")]) == GUESSES)
    """
    assert printed_by(before) == "False True"


def test_importing_everything_spares_a_programs_own_names():
    before = """
        HARD_MODE, allowed = "mine", "also mine"
        from wordle import *
        print(HARD_MODE, allowed, len(ANSWERS))
    """
    assert printed_by(before, hard_mode=True) == f"mine also mine {len(FOREIGN.answers)}"


def test_a_programs_breach_is_told_with_its_history_and_reason():
    body = "return {(): 'arise', (('arise', 'BGBBY'),): 'merry'}.get(tuple(history), candidates[0])"
    assert judge(program(body), Rulebook.CLASSIC).verdict is Verdict.ACCEPTED
    ruling = judge(program(body), Rulebook.CLASSIC, hard_mode=True)
    assert (ruling.verdict, ruling.message) == (
        Verdict.ILLEGAL_GUESS,
        "Illegal guess after ARISE BGBBY: MERRY breaks hard mode. 2nd letter must be R.",
    )


def test_a_trees_breach_is_told_with_its_line_history_and_reason():
    tree = optimal_tree(Rulebook.CLASSIC)
    ruling = judge(tree.to_text().encode(), Rulebook.CLASSIC, hard_mode=True)
    assert ruling.verdict is Verdict.ILLEGAL_GUESS
    assert ruling.message.startswith("Line ")
    assert f"after {tree.opener.upper()} " in ruling.message
    assert "breaks hard mode. " in ruling.message
