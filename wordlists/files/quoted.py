"""The quoted items of JSON or source code, each with its place among the brackets."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count
from typing import NamedTuple

from wordlists.files.entries import BadWordFile, is_word
from wordlists.files.text import MAX_LINE_CHARACTERS, Text

_MAX_DEPTH = 30
_MAX_NAME_CHARACTERS = 40
# This many unquoted words in a row are not code: a declaration such as `const words` has fewer.
_BARE_WORDS_IN_A_ROW = 3
_TOKEN = re.compile(
    r"""
      (?P<comment>(?://|\#).*|/\*(?s:.*?)(?:\*/|\Z))
    | (?P<quoted>(?:"(?:[^"\\\n]++|\\.?)*+(?:"|\Z)|'(?:[^'\\\n]++|\\.?)*+(?:'|\Z)))(?P<key>\s*+:)?
    | (?P<name>[^\W\d]\w*+)(?P<bare_key>[ ]*+:)?
    | \d[\w.+-]*+ | \S
    """,
    re.VERBOSE,
)
_CONSTANTS = frozenset({"true", "false", "null", "none", "nan", "infinity"})
_KEYWORDS = frozenset({"public", "static"})  # `public static String` is three six-letter words.
_FIELD_NAME = re.compile(r"[^\W\d]\D*")
KEYS, ANY = "<keys>", "<any>"

Place = tuple[str, ...]


class Item(NamedTuple):
    line: int
    text: str
    # Items of one column have the same place. Empty outside any list, or among other code.
    place: Place
    list_name: str = ""  # if it stands in a plain list, and not in a record


@dataclass
class _Bracket:
    place: Place
    line: int
    name: str
    is_row: bool  # It stands in an array, so its items are columns.
    mark: str
    number: int
    key: str | None = None
    index: int = 0
    has_code: bool = False


class Walk:
    """One pass through a text. Afterwards, `unclosed_line` and `bare_words` tell what was wrong."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._open: list[_Bracket] = []
        self._name = self._last_name = ""
        self._numbers = count()
        self._run: list[str] = []
        self.bare_words = ""

    @property
    def unclosed_line(self) -> int | None:
        return self._open[0].line if self._open else None

    def items(self) -> Iterator[Item]:
        for line, token in _tokens(self._text):
            if token["comment"]:
                continue
            if token[0] != ",":
                self._note_bare_word(token["name"] or "")
            if token["quoted"]:
                yield self._item(line, _unquoted(token["quoted"]), is_key=bool(token["key"]))
            elif token["name"]:
                self._take_name(token["name"], is_key=bool(token["bare_key"]))
            else:
                self._take_mark(line, token[0])

    def _item(self, line: int, text: str, *, is_key: bool) -> Item:
        if not self._open or self._open[-1].has_code:
            return Item(line, "" if is_key else text, ())
        inner = self._open[-1]
        if is_key:
            inner.key = text[:_MAX_NAME_CHARACTERS]
            return Item(line, text, (*inner.place, KEYS))
        if inner.key is not None:
            return Item(line, text, (*inner.place, _field(inner.key)))
        if inner.is_row:
            return Item(line, text, (*inner.place, f"item {inner.index + 1}"))
        if any(each.is_row for each in self._open):  # Such as each record's tags.
            return Item(line, text, (*inner.place, ANY))
        name = f"“{inner.name}” on line" if inner.name else "the one on line"
        return Item(line, text, (*inner.place, str(inner.number)), f"{name} {inner.line}")

    def _take_name(self, name: str, *, is_key: bool) -> None:
        name = name[:_MAX_NAME_CHARACTERS]
        if not self._open:
            self._last_name = name
        elif is_key:
            self._open[-1].key = name
        elif name.lower() not in _CONSTANTS and self._open[-1].key is None:
            self._open[-1].has_code = True

    def _take_mark(self, line: int, mark: str) -> None:
        if mark in "[({":
            self._open_bracket(line, mark)
        elif mark in "])}" and self._open:
            self._open.pop()
        elif mark == "," and self._open:
            self._open[-1].index += 1
            self._open[-1].key = None
        elif mark == "=" and not self._open:
            self._name = self._last_name

    def _open_bracket(self, line: int, mark: str) -> None:
        if len(self._open) == _MAX_DEPTH:
            raise BadWordFile(f"line {line}: its brackets go over {_MAX_DEPTH} deep.")
        number = next(self._numbers)
        if not self._open:
            self._open.append(_Bracket((self._name,), line, self._name, False, mark, number))
            return
        outer = self._open[-1]
        if outer.key is not None:
            # An object under each word or date is a record, and an array under a name is a list.
            step = ANY if mark == "{" else _field(outer.key)
            self._open.append(_Bracket((*outer.place, step), line, outer.key, False, mark, number))
        else:
            # Round brackets around an array are a call, such as `new Set([...])`.
            is_row = not outer.has_code and (outer.mark != "(" or mark == "(")
            self._open.append(_Bracket((*outer.place, ANY), line, outer.name, is_row, mark, number))

    def _note_bare_word(self, name: str) -> None:
        could_be_listed = name not in _KEYWORDS and is_word(name, self._text.word_length)
        self._run = [*self._run[1 - _BARE_WORDS_IN_A_ROW :], name] if could_be_listed else []
        if len(self._run) == _BARE_WORDS_IN_A_ROW and not self.bare_words:
            self.bare_words = " ".join(self._run)


def _field(key: str) -> str:
    """Keys such as dates and numbers do not name columns."""
    return key if _FIELD_NAME.fullmatch(key) else ANY


def _tokens(text: Text) -> Iterator[tuple[int, re.Match[str]]]:
    line, rest = 1, ""
    for block in chain(text.blocks(), [None]):
        code, done = rest + (block or ""), 0
        filled = len(code.rstrip())
        rest = ""
        for token in _TOKEN.finditer(code):
            line += code.count("\n", done, token.start())
            done = token.start()
            # The token may continue in the next block, so keep it for then.
            if block is not None and token.end() >= filled:
                rest = code[done:]
                break
            yield line, token
        else:
            line += code.count("\n", done)
        if len(rest) > MAX_LINE_CHARACTERS:
            raise BadWordFile(f"line {line}: an item has over {MAX_LINE_CHARACTERS:,} characters.")


def _unquoted(item: str) -> str:
    """JSON is often written in ASCII, with an escape for every other letter."""
    text: str = item[1:-1]
    if "\\" in text:
        with suppress(ValueError):
            text = json.loads(f'"{text}"')
    return text.strip()
