"""What a program finds around it, and the forms in which it may come."""

import os
import sys
import zlib

import pytest

from arena.judge import Kind, Verdict, jobs, judge, kind_of
from solver.table import table_for
from solver.words import ANSWERS, Rulebook
from tests.arena.judge.programs import FIRST_CANDIDATE, program, ruling_on
from tests.arena.sandbox.programs import needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]

BOTFIGHTS = b"""
from wordle import ANSWERS, feedback

WORDS = [line[:-1] for line in open("wordlist.txt")]
DIGITS = str.maketrans("BYG", "123")
left = {"-----:00000": sorted(set(WORDS) & set(ANSWERS))}

def guess(state, word):
    return feedback(state, word).translate(DIGITS)

def fitting(state):
    if state not in left:
        before, _, turn = state.rpartition(",")
        left[state] = [word for word in fitting(before) if guess(turn[:5], word) == turn[6:]]
    return left[state]

def play(state):
    return fitting(state)[0]
"""


@pytest.mark.parametrize("rulebook", Rulebook)
def test_the_kit_and_the_word_list_follow_the_rulebook(rulebook):
    before = """
        from pathlib import Path
        from wordle import *
        import os, zlib
        print(TABLE.shape, TABLE.dtype, TABLE.flags.writeable, zlib.crc32(TABLE))
        print(zlib.crc32(repr((ANSWERS, GUESSES)).encode()), feedback("speed", "erase"))
        words = Path(__file__).with_name("wordlist.txt").read_text()
        print(words == "".join(word + "\\n" for word in GUESSES), os.listdir())
    """
    table = table_for(rulebook)
    assert ruling_on(before=before, rulebook=rulebook).log.splitlines() == [
        f"{table.shape} uint8 False {zlib.crc32(table)}",
        f"{zlib.crc32(repr((ANSWERS, rulebook.guesses)).encode())} YBYYB",
        "True ['wordlist.txt']",
    ]


def test_a_program_cannot_change_the_table_for_the_next_one():
    with pytest.raises(PermissionError):
        os.pwrite(jobs._table_descriptor(Rulebook.GOLF), b"\0", 0)


def test_the_table_reaches_a_program_on_a_system_without_sealed_memory(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    descriptor = jobs._table_descriptor.__wrapped__(Rulebook.GOLF)
    with os.fdopen(descriptor, "rb") as file:
        file.seek(0)
        assert file.read() == table_for(Rulebook.GOLF).tobytes()


def test_the_arguments_are_sorted_lists_as_documented():
    ruling = ruling_on("len(history) == 1 and print(history, candidates[:2]); return candidates[0]")
    assert ruling.log.startswith("[('aback', 'BBBBB')] ['defer', 'deign']\n")


def test_a_botfights_program_runs_unchanged():
    assert judge(BOTFIGHTS, Rulebook.CLASSIC).tree.histogram == FIRST_CANDIDATE


def test_a_program_is_a_module_and_not_a_script():
    before = """
        from __future__ import annotations
        import dataclasses, pickle
        @dataclasses.dataclass
        class Note:
            text: str
        pickle.dumps(Note("works"))
        if __name__ == "__main__":
            input()
    """
    assert ruling_on(before=before).verdict is Verdict.ACCEPTED


@pytest.mark.parametrize(
    ("first_line", "encoding", "line_end"),
    [
        ("", "utf-8-sig", "\r\n"),
        ("", "utf-16", "\r\n"),
        ("", "utf-16-be", "\n"),
        ("", "cp1252", "\r"),
        ("# coding: cp437", "cp437", "\n"),
    ],
)
def test_a_program_reads_alike_however_it_was_saved(first_line, encoding, line_end):
    text = program(before=f"{first_line}\nprint('café')").decode().replace("\n", line_end)
    ruling = judge(text.encode(encoding), Rulebook.GOLF)
    assert (ruling.verdict, ruling.log) == (Verdict.ACCEPTED, "café\n")


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("guess=lambda h,c:c[0]", Kind.PROGRAM),
        ("import zlib;exec(zlib.decompress(b'x'))", Kind.PROGRAM),
        ("print('hello')", Kind.PROGRAM),
        ("T = '''\n" + "caste,blond,filly\n" * 2315 + "'''\ndef guess(h, c): ...", Kind.PROGRAM),
        ("class,blond,filly\n", Kind.TREE),
        ("total = 7920\n" + "caste,blond,filly\n" * 2315, Kind.TREE),
        ('export default {"guess": "caste"}', Kind.TREE),
        ("", Kind.TREE),
    ],
    ids=range(8),
)
def test_the_kind_is_told_from_the_content(content, kind):
    assert kind_of(content.encode()) is kind
