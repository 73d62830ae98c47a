"""Judges a few lines of Python."""

from textwrap import dedent, indent

from arena.judge import Limits, judge
from solver.words import Rulebook

FIRST_CANDIDATE = (1, 56, 407, 861, 722, 210, 44, 13, 1)


def program(body="return candidates[0]", before=""):
    body = indent(dedent(body).strip(), "    ")
    return f"{dedent(before).strip()}\ndef guess(history, candidates):\n{body}\n".encode()


def ruling_on(body="return candidates[0]", before="", rulebook=Rulebook.GOLF, **limits):
    return judge(program(body, before), rulebook, limits=Limits(**limits))
