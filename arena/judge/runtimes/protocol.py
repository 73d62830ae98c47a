"""The line protocol, which modules and commands speak, and its slips. See docs/languages.md."""

from collections.abc import Sequence

from arena.judge.rulings import Rejection, Verdict
from solver.feedback import History
from solver.rules import Rules, quoted

VERSION = 1
FLUSH_ADVICE = (
    "Its guess may never have been flushed: end it with a newline, then flush standard output. "
    "Read three lines once and two for each question, not the whole input."
)
DEBUG_ADVICE = "Standard output is for guesses alone, so send debug prints to standard error."


def opening(rules: Rules) -> bytes:
    mode = "hard" if rules.hard_mode else "normal"
    return _lines(f"wordle {VERSION} {mode}", " ".join(rules.answers), " ".join(rules.guesses))


def question(history: History, candidates: Sequence[str]) -> bytes:
    return _lines(" ".join(map("=".join, history)), " ".join(candidates))


def guess_in(line: str, rules: Rules, moment: str) -> str:
    word = rules.words.spell(line.lstrip("\ufeff"))
    if len(word) != rules.words.length or not word.isalpha():
        raise Rejection(
            Verdict.ILLEGAL_GUESS,
            f"Illegal guess {moment}: {quoted(line.strip())} is not a "
            f"{rules.words.length_name}-letter word. {DEBUG_ADVICE}",
        )
    return word


def early_exit(ending: str, moment: str) -> str:
    return f"The program {ending} {moment}. It must answer questions until its input ends."


def _lines(*lines: str) -> bytes:
    return "\n".join([*lines, ""]).encode()
