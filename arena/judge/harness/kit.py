"""The `wordle` module that programs import."""

import mmap
import sys
from collections.abc import Callable, Iterable
from functools import lru_cache
from types import ModuleType

_Words = tuple[str, ...]

_FIRST_NAMES = ("ANSWERS", "GUESSES", "TABLE", "feedback")
# Left out of `import *`: a program written for an earlier release may use these names itself.
_LATER_NAMES = ("HARD_MODE", "allowed", "LENGTH", "SOLVED_CODE")
_REMEMBERED_HISTORIES = 256


def build_kit(
    answers: _Words,
    guesses: _Words,
    feedback_source: str,
    table_descriptor: int,
    hard_mode_source: str = "",
) -> ModuleType:
    """In the sandbox, where the table is a file that the judge has opened."""

    def mapped_table() -> object:
        import numpy as np  # On first use, so that a program without numpy does not wait for it.

        memory = mmap.mmap(table_descriptor, 0, mmap.MAP_PRIVATE, mmap.PROT_READ)
        code_type = np.min_scalar_type(_solved_code(answers))
        return np.frombuffer(memory, code_type).reshape(len(guesses), len(answers))

    return kit_around(mapped_table, answers, guesses, feedback_source, hard_mode_source)


def kit_around(
    load_table: Callable[[], object],
    answers: _Words,
    guesses: _Words,
    feedback_source: str,
    hard_mode_source: str,
    *,
    star_imports_table: bool = True,
) -> ModuleType:
    kit = ModuleType("wordle", "The word lists, the feedback rule and hard mode's.")

    def look_up(name: str) -> object:
        if name == "__all__":
            taken = sys._getframe(1).f_locals
            first = (each for each in _FIRST_NAMES if star_imports_table or each != "TABLE")
            return [*first, *(later for later in _LATER_NAMES if later not in taken)]
        if name != "TABLE":
            raise AttributeError(f"module 'wordle' has no attribute {name!r}")
        return vars(kit).setdefault(name, load_table())

    @lru_cache(_REMEMBERED_HISTORIES)
    def left_after(history: tuple[_Words, ...]) -> _Words:
        """Each row only narrows the choice, so most questions sift a short list."""
        obeying: Callable[[object, _Words], _Words] = kit.obeying
        return obeying(history, left_after(history[:-1])) if history else guesses

    def allowed(history: Iterable[Iterable[str]]) -> _Words:
        """The guesses that are legal after this history, sorted."""
        return left_after(tuple(map(tuple, history))) if hard_mode_source else guesses

    for source in (feedback_source, hard_mode_source):
        exec(compile(source, "wordle.py", "exec"), vars(kit))
    vars(kit).update(
        ANSWERS=answers,
        GUESSES=guesses,
        HARD_MODE=bool(hard_mode_source),
        LENGTH=len(answers[0]),
        SOLVED_CODE=_solved_code(answers),
        allowed=allowed,
        __getattr__=look_up,
    )
    return kit


def _solved_code(answers: _Words) -> int:
    """All greens, the highest code in the table."""
    return int(3 ** len(answers[0])) - 1
