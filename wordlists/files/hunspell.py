"""Hunspell dictionaries: a .dic of stems with flags, and an .aff that says what those mean."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import IO

from wordlists.files.entries import BadWordFile, Entry
from wordlists.files.text import BLOCK_SIZE, Text

_COUNT_FIRST = re.compile(r"(\d{1,9})[ \t]*(?:#.*)?\n[^\n]")
_HAS_FLAGS = re.compile(r"^[^\W\d]+(?:/|[ \t]\w\w:)", re.MULTILINE)
# After a stem and its flags come fields, such as po:noun.
_FIELDS = re.compile(r"\t| \w\w:")
_NO_WORD_ALONE = (b"NEEDAFFIX", b"PSEUDOROOT", b"ONLYINCOMPOUND", b"FORBIDDENWORD")
_SETTINGS = (b"SET", b"FLAG", *_NO_WORD_ALONE)
_ENCODING = re.compile(r"(?:microsoft-)?(iso-?8859-\d+|koi8-[ru]|cp125\d|tis-?620)(?:-2533)?")
# A file with fewer stems is taken for a personal list in Hunspell's layout, so no .aff is asked
# for.
_MIN_STEMS_OF_A_LANGUAGE = 1000


@dataclass
class Affixes:
    """What an .aff says that bears on which words there are."""

    encoding: str = ""
    flag_format: str = ""
    no_word_flags: set[str] = field(default_factory=set)
    # An .aff may number its sets of flags, from 1. For each number, whether its set holds one of
    # `no_word_flags`.
    aliases: bytearray = field(default_factory=bytearray)

    def is_no_word(self, flags: str) -> bool:
        if self.aliases and flags.isdecimal():
            return int(flags[:9]) < len(self.aliases) and bool(self.aliases[int(flags[:9])])
        return self.holds_a_no_word_flag(flags)

    def holds_a_no_word_flag(self, flags: str) -> bool:
        if self.flag_format == "num":
            return not self.no_word_flags.isdisjoint(flags.split(","))
        if self.flag_format == "long":
            return not self.no_word_flags.isdisjoint(re.findall("..", flags))
        return not self.no_word_flags.isdisjoint(flags)


def is_hunspell(text: Text, *, has_affixes: bool) -> bool:
    head = text.head
    return bool(_COUNT_FIRST.match(head) and (has_affixes or _HAS_FLAGS.search(head)))


def warnings_without_affixes(text: Text) -> tuple[str, ...]:
    count = _COUNT_FIRST.match(text.head)
    if not count or int(count[1]) < _MIN_STEMS_OF_A_LANGUAGE:
        return ()
    return ("Without its .aff file, stems that are no words by themselves could not be left out.",)


def read_affixes(file: IO[bytes]) -> Affixes:
    settings = {name: value for name, value in _directives(file) if name in _SETTINGS}
    named = _ENCODING.fullmatch(settings.get(b"SET", b"").decode("latin-1").lower())
    try:
        encoding = codecs.lookup(named[1]).name if named else ""
    except LookupError:
        encoding = ""

    def decoded(value: bytes) -> str:
        return value.decode(encoding or "utf-8", "replace")

    flags = {decoded(settings[name]) for name in _NO_WORD_ALONE if name in settings}
    affixes = Affixes(encoding, decoded(settings.get(b"FLAG", b"")), flags)
    # The first AF line is their count, which fills place 0.
    aliases = (decoded(value) for name, value in _directives(file) if name == b"AF")
    affixes.aliases.extend(map(affixes.holds_a_no_word_flag, aliases))
    return affixes


def in_its_encoding(text: Text, affixes: Affixes | None) -> Text:
    """The dictionary, decoded as its .aff says.

    One that is valid Unicode is left alone, since it was converted after the .aff was written.
    """
    if text.is_unicode:
        return text
    if affixes is None:
        raise BadWordFile(
            "it is a Hunspell dictionary that is not in UTF-8, and only its .aff file tells "
            "the encoding. Give that file with it, or save the dictionary as UTF-8."
        )
    if not affixes.encoding:
        raise BadWordFile(
            "it is not in UTF-8, and its .aff file names no other known encoding. "
            "Give the .aff that came with it, or save the dictionary as UTF-8."
        )
    return replace(text, encoding=affixes.encoding)


def stem_entries(text: Text, affixes: Affixes) -> Iterator[Entry]:
    for number, line in text.lines():
        stem, _, flags = _FIELDS.split(line, maxsplit=1)[0].partition("/")
        # A line that starts with a tab is a comment, and has no stem.
        if number > 1 and (stem := stem.strip()) and not stem.startswith("#"):
            yield Entry(number, stem, is_stem=affixes.is_no_word(flags.partition(" ")[0]))


def _directives(file: IO[bytes]) -> Iterator[tuple[bytes, bytes]]:
    """As bytes, since the file names its own encoding, and its flags need not keep to it."""
    file.seek(0)
    for line in iter(partial(file.readline, BLOCK_SIZE), b""):
        parts = line.removeprefix(codecs.BOM_UTF8).split(maxsplit=2)
        if len(parts) > 1:
            yield parts[0], parts[1]
