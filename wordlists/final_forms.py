"""Letters that change shape at a word's end, as an admin names them: "ם=מ"."""

import re
import unicodedata
from collections.abc import Iterator

from sitekit.refusals import Refusal
from solver.letters import small
from solver.wordlist import WordList

# Each pair is a final form and then its letter, as `WordList` takes them.
_BY_SCRIPT = {
    "Hebrew": ("ךכ", "םמ", "ןנ", "ףפ", "ץצ"),
    "Greek": ("ςσ",),
}
# Arabic spelling tells these apart, so they are never suggested. Some games join them even so.
_ARABIC = ("ةه", "ةت", "ىي", "ىا")
_KNOWN = frozenset(_ARABIC).union(*_BY_SCRIPT.values())
_PAIR = re.compile(r"(\w)=(\w)")


def read_final_forms(text: str) -> tuple[str, ...]:
    """Takes each pair in either order, since a terminal may show it reversed."""
    # Text copied from a right-to-left page holds invisible marks of direction.
    visible = "".join(each for each in text if unicodedata.category(each) != "Cf")
    items = re.sub(r"\s*=\s*", "=", visible).replace(",", " ").split()
    pairs = tuple(sorted(set(map(_pair, items))))
    if len({pair[0] for pair in pairs}) < len(pairs):
        raise Refusal("invalid_final_forms", "A final form can belong to only one letter.")
    return pairs


def option_for(script: str) -> str:
    return " ".join(map("=".join, _BY_SCRIPT[script]))


def suggestions(words: WordList) -> Iterator[str]:
    """A note for each script of the list whose final forms were not all given."""
    for script, pairs in _BY_SCRIPT.items():
        missing = "".join(pair for pair in pairs if pair not in words.final_forms)
        if not set(missing).isdisjoint(words.alphabet.letters):
            yield (
                f"Some {script} letters change shape at a word's end. To play both shapes as one "
                f'letter, add the list under a new name with --final-forms "{option_for(script)}".'
            )


def _pair(item: str) -> str:
    if not (match := _PAIR.fullmatch(item)):
        raise Refusal(
            "invalid_final_forms",
            f"{item!r} is not two letters joined by =. Write final forms like ם=מ, with spaces "
            "between the pairs.",
        )
    letters = small(match[1]) + small(match[2])
    for pair in (letters, letters[::-1]):
        if pair in _KNOWN:
            return pair
    known = " ".join(map("=".join, sorted(_KNOWN)))
    raise Refusal(
        "invalid_final_forms",
        f"In {item!r}, neither letter is a final form of the other. The known pairs are: {known}",
    )
