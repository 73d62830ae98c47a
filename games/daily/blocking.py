"""The rule for blocking many words at once, and the report on it. `schedule.py` has the write."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sitekit.refusals import Refusal
from solver.wordlist import WordList

_EXAMPLES = 10


class Blocking(NamedTuple):
    blocked: list[str]
    already_blocked: list[str]
    lacking: list[str]  # The list does not have them.
    redrawn_days: int

    def sentences(self, words: WordList) -> list[str]:
        groups = [
            ("Blocked {count:,}: {words}.", self.blocked),
            ("Found {count:,} blocked already: {words}.", self.already_blocked),
            ("The list lacks {count:,}: {words}.", self.lacking),
        ]
        lines = [
            sentence.format(count=len(group), words=_examples(group, words))
            for sentence, group in groups
            if group
        ]
        if not self.blocked:
            lines.insert(0, "No new word was blocked.")
        if self.redrawn_days:
            lines.append(f"Days to come that now have another word: {self.redrawn_days:,}.")
        return lines


def check_some_are_left(schedulable: Iterable[str], to_block: Collection[str]) -> None:
    if set(to_block).issuperset(schedulable):
        message = "Blocking those words would leave no answer to schedule. Leave one of them out."
        raise Refusal("last_word", message)


def _examples(group: list[str], words: WordList) -> str:
    more = ["…"] if len(group) > _EXAMPLES else []
    return ", ".join([*map(words.capitals, group[:_EXAMPLES]), *more])
