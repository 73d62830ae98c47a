"""The game as mathematics. Nothing here knows Django.

    import solver

    best = solver.solve(solver.ORIGINAL.answers, objective="mean", time_limit=10)

`solve` finds the best strategy for any words, `best_openers` ranks first guesses, and `score` plays
a strategy of your own. `ORIGINAL` has the original game's `answers` and `guesses`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from solver.old_names.importer import serve
from solver.old_names.moves import MOVES

__all__ = ["ORIGINAL", "Result", "Tree", "best_openers", "score", "solve"]

if TYPE_CHECKING:
    from solver.library.results import Result
    from solver.library.scoring import score
    from solver.library.solving import best_openers, solve
    from solver.trees import Tree
    from solver.wordlist import ORIGINAL
else:
    # Every process of a site imports this package, so each name waits for its first use.
    _HOMES = {
        "ORIGINAL": "solver.wordlist",
        "Result": "solver.library.results",
        "Tree": "solver.trees",
        "best_openers": "solver.library.solving",
        "score": "solver.library.scoring",
        "solve": "solver.library.solving",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


serve(__name__, MOVES)
