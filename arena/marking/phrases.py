"""A program as a set of phrases, which a disguise leaves alone.

A phrase is a run of tokens. Comments, strings, layout and the values of numbers are left out, and
a name counts only by where else it stands in the phrase. So `a = a + b` is the same as
`x = x + y`, but not as `x = y + x`.
"""

import collections
import math
import random
from collections.abc import Container, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np
from pygments.token import Comment, Name, Number, String, _TokenType, is_token_subtype

from arena.entries.highlighting import lexed
from arena.marking.lexers import lexer_to_compare

PHRASE_TOKENS = 8
# About ten times what a lexer usually takes. One that is made to crawl is stopped there.
_CPU_SECONDS_A_CHARACTER = 20e-6
_MIN_CPU_SECONDS = 0.3
# A formatter adds and removes these.
_LAYOUT = frozenset("(),;\\")
# Phrases do not run on into a function, so the order of functions does not matter.
_OPENS_A_FUNCTION = frozenset({"def", "class", "fn", "func", "function"})
# After a dot these are a library's names, which a copier cannot change.
_LIBRARY_NAMES = frozenset(
    name for owner in (str, list, set, collections.Counter, math, random, np) for name in dir(owner)
)
_NAME, _NUMBER = "<name>", "<number>"


class _Token(NamedTuple):
    text: str
    kind: _TokenType
    line: int
    is_unindented: bool


@dataclass(frozen=True)
class Phrasing:
    # For each phrase, by its hash, the lines of its tokens wherever it stands. They count from 0.
    lines: dict[int, list[int]]
    is_whole: bool  # False if the lexer ran out of time.

    def lines_with(self, phrases: Container[int]) -> set[int]:
        return {line for phrase, lines in self.lines.items() if phrase in phrases for line in lines}


def phrasing_of(source: str, filename: str) -> Phrasing:
    """It needs no parser, so a program with a syntax error is read like any other."""
    source += "\n"
    seconds = max(_MIN_CPU_SECONDS, len(source) * _CPU_SECONDS_A_CHARACTER)
    pieces = list(lexed(source, lexer_to_compare(filename), seconds))
    lines: dict[int, list[int]] = {}
    for block in _blocks(_tokens(pieces), indented=filename.lower().endswith(".py")):
        places = [token.line for token, _ in block]
        for start, phrase in enumerate(_phrases(block)):
            lines.setdefault(phrase, []).extend(places[start : start + PHRASE_TOKENS])
    return Phrasing(lines, is_whole=sum(len(text) for _, text in pieces) == len(source))


def _tokens(pieces: list[tuple[_TokenType, str]]) -> list[_Token]:
    tokens, line, before = [], 0, "\n"
    for kind, text in pieces:
        if (word := text.strip()) and not _is_a(kind, Comment, String):
            tokens.append(_Token(word, kind, line, before.endswith("\n")))
        line += text.count("\n")
        before = text or before
    return tokens


@cache
def _is_a(kind: _TokenType, *families: _TokenType) -> bool:
    return any(is_token_subtype(kind, family) for family in families)


def _blocks(tokens: list[_Token], *, indented: bool) -> Iterator[list[tuple[_Token, str]]]:
    """Each function and each statement outside one, with the symbol that each token counts as."""
    block: list[tuple[_Token, str]] = []
    texts, depth = ["", *(token.text for token in tokens), ""], 0
    for before, token, after in zip(texts, tokens, texts[2:], strict=False):
        is_outermost = indented and token.is_unindented and depth <= 0
        if is_outermost or token.text in _OPENS_A_FUNCTION:
            yield block
            block, depth = [], 0 if indented else depth
        if token.text not in _LAYOUT:
            block.append((token, _symbol(before, token, after)))
        depth += (token.text in "([{") - (token.text in ")]}")
        if not indented and token.text == "}" and depth == 0:
            yield block
            block = []
    yield block


def _symbol(before: str, token: _Token, after: str) -> str:
    if _is_a(token.kind, Name):
        is_a_builtin = token.kind is Name.Builtin and after == "("
        is_a_librarys = before == "." and token.text in _LIBRARY_NAMES
        return token.text if is_a_builtin or is_a_librarys else _NAME
    return _NUMBER if _is_a(token.kind, Number) else token.text


def _phrases(block: list[tuple[_Token, str]]) -> Iterator[int]:
    """In a phrase, a name that comes again is written as the distance back to its last use."""
    symbols = [symbol for _, symbol in block]
    last_use: dict[str, int] = {}
    distances = []
    for place, (token, symbol) in enumerate(block):
        distances.append(place - last_use.get(token.text, place) if symbol == _NAME else 0)
        if symbol == _NAME:
            last_use[token.text] = place
    for start in range(len(block) - PHRASE_TOKENS + 1):
        end = start + PHRASE_TOKENS
        within = [back if back <= place else 0 for place, back in enumerate(distances[start:end])]
        yield hash((*symbols[start:end], *within))
