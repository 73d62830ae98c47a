"""Judging a module against judging the same strategy in Python, and against its native build."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from arena.house import HOUSE_PROGRAMS, starters
from arena.judge import Limits, judge
from arena.judge.local_commands import judge_command
from benchmarks.judge_speed import compare
from solver.rules import Rules
from solver.trees import Tree
from solver.wordlist import ORIGINAL
from solver.words import Rulebook

FIRST_CANDIDATE = Path(starters.__file__).with_name("bot.c")
ENTROPY = Path(__file__).with_name("entropy_bot.c")


def build(source: Path, target: Path, *flags: str) -> Path:
    subprocess.run(["clang", "-O2", *flags, source, "-lm", "-o", target], check=True)
    return target


def tree_of(content: bytes, rulebook: Rulebook) -> Tree:
    ruling = judge(content, rulebook)
    assert ruling.tree, ruling.message
    return ruling.tree


def main() -> None:
    with TemporaryDirectory() as folder:
        first, entropy = (
            build(source, Path(folder, "bot.wasm"), "--target=wasm32-wasi").read_bytes()
            for source in (FIRST_CANDIDATE, ENTROPY)
        )
        native = [str(build(ENTROPY, Path(folder, "bot")))]
        python = HOUSE_PROGRAMS[0].source
        ratio = compare(
            lambda: tree_of(first, Rulebook.GOLF), lambda: tree_of(python, Rulebook.GOLF), 7
        )
        print(f"first candidate, module against Python: {ratio}", flush=True)
        ratio = compare(
            lambda: tree_of(entropy, Rulebook.CLASSIC),
            lambda: judge_command(native, Rules(ORIGINAL, Rulebook.CLASSIC), Limits()).tree,
            3,
        )
        print(f"entropy in C, module against native: {ratio}")


if __name__ == "__main__":
    main()
