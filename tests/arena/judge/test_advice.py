import pytest

from arena.judge import Verdict, judge
from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.arena.judge.programs import ruling_on
from tests.arena.sandbox.programs import needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]


@pytest.mark.parametrize(
    ("line", "rule"),
    [
        ("open('answers.txt')", "no data files of its own here. The words are in wordle.ANSWERS"),
        ("import numpy; numpy.loadtxt('words.csv')", "no data files"),
        ("import scipy", "Only numpy, the standard library"),
        ("open('cache.pickle', 'wb')", "cannot write files"),
        ("import os; os.mkdir('cache')", "cannot write files"),
        ("import tempfile; tempfile.mkstemp()", "cannot write files"),
        ("import sqlite3; sqlite3.connect('cache.db')", "cannot write files"),
        ("import threading; threading.Thread().start()", "cannot start threads"),
        ("import multiprocessing; multiprocessing.Pool(2)", "cannot start threads"),
        ("from concurrent import futures; futures.ProcessPoolExecutor()", "cannot start threads"),
        ("import subprocess; subprocess.run('true')", "cannot start threads"),
        ("import socket; socket.socket()", "no network"),
        ("input()", "no standard input"),
        ("from wordle import Game", "wordle.py of your own"),
        ("import wordle; wordle.load_words()", "wordle.py of your own"),
        ("import wordle.solver", "wordle.py of your own"),
    ],
)
def test_a_refusal_by_the_sandbox_comes_with_its_rule(line, rule):
    ruling = ruling_on(before=line)
    assert ruling.verdict is Verdict.CRASHED
    assert rule in ruling.message.rpartition("\n\n")[2]


def test_a_programs_own_error_gets_no_advice():
    assert ruling_on("1 / 0").message.endswith("ZeroDivisionError: division by zero")


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("C or C++", '#include <stdio.h>\nint main(void) {\n  puts("crane");\n}\n'),
        ("Rust", 'fn main() {\n    println!("crane");\n}\n'),
        ("Go", 'package main\n\nimport "fmt"\n\nfunc main() { fmt.Println("crane") }\n'),
        ("Java or C#", "import java.util.List;\npublic class Bot {\n}\n"),
        ("JavaScript", "function guess(history, words) {\n  return words[0];\n}\n"),
        ("JavaScript", "const guess = (history, words) => words[0];\n"),
        ("a program compiled for your own machine", "\x7fELF\2\1\1\0"),
        ("Ruby", "def guess(history, words)\n  words.first\nend\n"),
        ("Lua or Julia", "function guess(history, words)\n  return words[1]\nend\n"),
        ("R", "guess <- function(history, words) {\n  words[1]\n}\n"),
        ("Haskell", "guess :: [String] -> String\nguess = head\n"),
        ("Kotlin", "fun guess(words: List<String>) = words[0]\n"),
        ("PHP", "<?php\nfunction guess($words) {\n  return $words[0];\n}\n"),
        ("Perl", "use strict;\nsub guess { return $_[0]; }\n"),
        ("Zig", 'const std = @import("std");\npub fn main() void {}\n'),
    ],
)
def test_source_in_another_language_is_told_so(language, source):
    ruling = judge(source.encode(), Rulebook.GOLF)
    assert ruling.verdict is Verdict.INVALID_FILE
    assert ruling.message.startswith(f"This looks like {language}, and programs must be Python")


def test_a_slip_in_python_or_in_a_tree_is_not_taken_for_another_language():
    assert "Syntax error" in ruling_on("return candidates[0", before="# include <this>").message
    short = "function show() {\n" + optimal_tree(Rulebook.GOLF).to_text().partition("\n")[2]
    assert "no game for 1 of" in judge(short.encode(), Rulebook.GOLF).message


@pytest.mark.parametrize("limits", [(1, 1), (1, 3)])
def test_passing_ones_own_cpu_limit_is_a_time_limit(limits):
    before = f"import resource; resource.setrlimit(resource.RLIMIT_CPU, {limits})"
    ruling = ruling_on("while True: pass", before)
    assert ruling.verdict is Verdict.TIME_LIMIT
    assert "limit on CPU time that it set itself" in ruling.message


@pytest.mark.parametrize("argument", ["candidates", "candidates[:5]"])
def test_runaway_recursion_ends_at_the_memory_limit(argument):
    before = "import sys; sys.setrecursionlimit(10**9)"
    ruling = ruling_on(f"return guess(history, {argument}) + ''", before, memory_bytes=96 * 1024**2)
    assert ruling.verdict is Verdict.MEMORY_LIMIT


def test_a_tree_takes_no_cpu_time():
    ruling = judge(optimal_tree(Rulebook.GOLF).to_text().encode(), Rulebook.GOLF)
    assert (ruling.verdict, ruling.cpu_seconds) == (Verdict.ACCEPTED, 0)
