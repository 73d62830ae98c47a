"""A board as the kit's files hold it, and its `wordle` module."""

import json
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import asdict, dataclass
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

from arena.judge.harness.kit import kit_around
from arena.judge.harness_inputs import WORD_FILE, kit_contents
from arena.judge.rulings import Limits
from solver.rules import Rules
from solver.wordlist import WordList
from solver.words import Rulebook

NEEDS_NUMPY = (
    "wordle.TABLE and `import numpy` need numpy, which the site has and this Python lacks. "
    "To install it: python -m pip install numpy"
)
_ANSWER_FILE = "answers.txt"
_TERMS_FILE = "judging/board.json"


@dataclass(frozen=True)
class KitBoard:
    rules: Rules
    limits: Limits

    def files(self) -> dict[str, str]:
        """What `read_board` reads, by path."""
        terms = {
            "rulebook": self.rules.rulebook,
            "hard_mode": self.rules.hard_mode,
            "keyboard": self.rules.words.keyboard,
            "final_forms": self.rules.words.final_forms,
            "limits": asdict(self.limits),
        }
        return {
            _ANSWER_FILE: _lines(self.rules.answers),
            WORD_FILE: _lines(self.rules.guesses),
            # Under golf these cannot be guessed, but they shape the alphabet and the refusals.
            _TERMS_FILE: json.dumps(terms | {"other_words": self._other_words()}),
        }

    def _other_words(self) -> list[str]:
        return sorted(set(self.rules.words.guesses) - set(self.rules.guesses))


def read_board(folder: Path) -> KitBoard:
    answers, guesses, terms_text = (
        (folder / name).read_text(encoding="utf-8-sig")
        for name in (_ANSWER_FILE, WORD_FILE, _TERMS_FILE)
    )
    terms = json.loads(terms_text)
    every_word = guesses.split() + terms["other_words"]
    words = WordList.of(answers.split(), every_word, terms["keyboard"], terms["final_forms"])
    rules = Rules(words, Rulebook(terms["rulebook"]), terms["hard_mode"])
    return KitBoard(rules, Limits(**terms["limits"]))


def has_numpy() -> bool:
    return find_spec("numpy") is not None


def wordle_module(
    rules: Rules, building_table: Callable[[], AbstractContextManager[object]] = nullcontext
) -> ModuleType:
    def build_table() -> object:
        if not has_numpy():
            raise ModuleNotFoundError(NEEDS_NUMPY, name="numpy")
        from solver.table import table_for  # Late, since it imports numpy.

        with building_table():
            return table_for(rules.rulebook, rules.words)

    return kit_around(build_table, **kit_contents(rules), star_imports_table=has_numpy())


def _lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in words)
