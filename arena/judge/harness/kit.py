"""The `wordle` module that programs import."""

import mmap
from types import ModuleType


def build_kit(
    answers: tuple[str, ...], guesses: tuple[str, ...], feedback_source: str, table_descriptor: int
) -> ModuleType:
    kit = ModuleType("wordle", "The word lists and the feedback rule.")

    def load_table(name: str) -> object:
        """On first use, so that a program without numpy does not wait for it."""
        if name != "TABLE":
            raise AttributeError(f"module 'wordle' has no attribute {name!r}")
        import numpy as np

        memory = mmap.mmap(table_descriptor, 0, mmap.MAP_PRIVATE, mmap.PROT_READ)
        vars(kit)[name] = np.frombuffer(memory, np.uint8).reshape(len(guesses), len(answers))
        return vars(kit)[name]

    exec(compile(feedback_source, "wordle.py", "exec"), vars(kit))
    vars(kit).update(
        ANSWERS=answers,
        GUESSES=guesses,
        __all__=["ANSWERS", "GUESSES", "TABLE", "feedback"],
        __getattr__=load_table,
    )
    return kit
