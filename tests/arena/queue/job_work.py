"""Work for a job's child process, which goes in the ways that a real search can."""

import time

from solver.trees import Tree, walk


def spin(question, answer):
    while True:
        pass


def spin_after_one_tree(question, answer):
    tree = Tree.of(walk(lambda history, candidates: candidates[0], question["answers"]))
    answer({"tree": tree.to_text(), "proven": False})
    spin(question, answer)


def sleep(question, answer):
    time.sleep(600)


def crash(question, answer):
    raise SystemExit(3)


def swell_after_one_tree(question, answer):
    tree = Tree.of(walk(lambda history, candidates: candidates[0], question["answers"]))
    answer({"tree": tree.to_text(), "proven": False})
    hoard = b"x" * 300 * 1024**2
    time.sleep(20)
    del hoard
