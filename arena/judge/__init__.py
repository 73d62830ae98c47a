"""File in, verdict and tree out. No models and no Django."""

from arena.judge.judging import judge
from arena.judge.kinds import Kind, Runtime, kind_of, runtime_of
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.selftest import self_test
from arena.judge.verification import verify_tree

__all__ = [
    "Kind",
    "Limits",
    "Rejection",
    "Ruling",
    "Runtime",
    "Verdict",
    "judge",
    "kind_of",
    "runtime_of",
    "self_test",
    "verify_tree",
]
