"""Tells a program from a tree by its content, without parsing or running it."""

import re
from collections import Counter
from enum import StrEnum

from sitekit.decoding import decode
from solver.words import LENGTH_NAMES

# Statements that a note beside a tree is unlikely to look like. These two patterns are compiled
# only when used, because the kit imports this module on Python 3.10, which lacks `*+` and `++`.
_PYTHON = r"""(?mx)
    ^[ \t]*+(?:
        (?:async[ ])?def[ \t]++\w++[ \t]*+\(
        | import[ ][\w.]++[ ]*+(?:$|[,;\#]|as[ ])
        | from[ ][\w.]++[ ]import\b
        | (?:exec|eval)\(
    )
    | \b(?:guess|play)[ ]*+=[ ]*+\(?lambda\b"""
_CALL_OR_ASSIGNMENT = r"(?m)^[ \t]*+(?:[\w.]++(?:\(|[ ]*+=)|def\b)"
_LETTERS = re.compile(r"[^\W\d_]+")
# Of one length: far fewer than a whole tree has, and more than a few lines of code have.
_MIN_TREE_WORDS = 500
_SAMPLE_CHARACTERS = 100_000
_WASM_MAGIC = b"\0asm"


class Kind(StrEnum):
    PROGRAM = "program"
    TREE = "tree"


class Runtime(StrEnum):
    """How the site runs a program."""

    PYTHON = "python"
    WASM = "wasm"


def runtime_of(program: bytes) -> Runtime:
    return Runtime.WASM if program.startswith(_WASM_MAGIC) else Runtime.PYTHON


def kind_of(content: bytes) -> Kind:
    if runtime_of(content) is Runtime.WASM:
        return Kind.PROGRAM
    text = decode(content)
    if re.search(_PYTHON, text):
        return Kind.PROGRAM
    sample = text[:_SAMPLE_CHARACTERS]
    if re.search(_CALL_OR_ASSIGNMENT, sample) and _has_few_words(sample):
        return Kind.PROGRAM
    return Kind.TREE


def _has_few_words(text: str) -> bool:
    counts = Counter(map(len, _LETTERS.findall(text)))
    return all(counts[length] < _MIN_TREE_WORDS for length in LENGTH_NAMES)
