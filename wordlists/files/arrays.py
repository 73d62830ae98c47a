"""Lists in JSON or source code: one array of quoted words, or one column of its records."""

import re
from collections.abc import Iterator

from solver.words import LENGTH_NAMES
from wordlists.files.columns import MAX_COLUMNS, Column, likely_columns, two_columns
from wordlists.files.entries import BadWordFile, Entry, is_word
from wordlists.files.quoted import ANY, KEYS, Place, Walk
from wordlists.files.rows import LABELS
from wordlists.files.text import Text

_OPENING = re.compile(r"""([\[({])(?:\s|(?://|\#).*+|/\*.{0,200}?\*/)*+(?:\w++ *+: *+)?["']""")
_ROW_START = re.compile(r"^([\w/.-]++)[ \t,;:|]++\S", re.MULTILINE)
_NAMED_LISTS = 4
# An object's keys are taken for the words only if there are this many. Fewer are field names, as in
# {"title": ..., "words": ...}.
_MIN_WORDS_AS_KEYS = 3
# A licence may stand above the list.
_BLOCKS_SEARCHED = 4


def entries_of_array(text: Text) -> Iterator[Entry] | None:
    head = "".join(block for block, _ in zip(text.blocks(), range(_BLOCKS_SEARCHED), strict=False))
    if not (opening := _OPENING.search(head)) or _is_table(head):
        return None
    walk = Walk(text)
    columns, lists, stray = _survey(walk, text.word_length)
    place = _place_of_the_words(columns, lists)
    if place is None and (opening[1] == "(" or not columns):
        return None
    if place is None or walk.unclosed_line:
        line = walk.unclosed_line or head.count("\n", 0, opening.start()) + 1
        raise BadWordFile(
            f"line {line}: what opens here is not a whole array of "
            f"{LENGTH_NAMES[text.word_length]}-letter words, "
            'like ["crane", "moist"] or {"crane": 0.5}.'
        )
    if stray := stray or walk.bare_words:
        raise BadWordFile(
            f"it has words outside {columns[place].name}, such as {stray}. Keep only the one list."
        )
    return (Entry(item.line, item.text) for item in Walk(text).items() if item.place == place)


def _is_table(head: str) -> bool:
    """Whether most lines start with different words or dates, as a table's do and code's don't."""
    starts = set(_ROW_START.findall(head))
    return len(starts) > 2 and 2 * len(starts) > head.strip().count("\n") + 1 and "=" not in head


def _survey(walk: Walk, length: int) -> tuple[dict[Place, Column], set[Place], str]:
    """The columns, the places of those that are plain lists, and a word outside them all."""
    columns: dict[Place, Column] = {}
    lists, stray = set(), ""
    for item in walk.items():
        if not item.place:
            stray = stray or (repr(item.text) if is_word(item.text, length) else "")
        elif item.place in columns:
            columns[item.place].add(item.text)
        elif len(columns) < MAX_COLUMNS:
            columns[item.place] = Column(item.list_name or _name_of(item.place), word_length=length)
            columns[item.place].add(item.text)
            if item.list_name:
                lists.add(item.place)
    return columns, lists, stray


def _name_of(place: Place) -> str:
    return {KEYS: "the keys", ANY: "the values"}.get(place[-1], f"“{place[-1]}”")


def _place_of_the_words(columns: dict[Place, Column], lists: set[Place]) -> Place | None:
    worded = {place: column for place, column in columns.items() if column.words}
    likely = likely_columns(
        (place, column)
        for place, column in worded.items()
        if place[-1] != KEYS or len(column.kept.keys() - LABELS) >= _MIN_WORDS_AS_KEYS
    )
    keys = likely_columns((place, column) for place, column in worded.items() if place[-1] == KEYS)
    if not lists & likely.keys() and all(column.variety < 2 for column in likely.values()):
        likely = {place: each for place, each in keys.items() if each.variety > 1} or likely or keys
    # Several lists of words are refused, however short, unless they are notes: one list for each
    # word.
    named = [column.name for place, column in worded.items() if place in lists]
    if len(named) > 1 and (lists & likely.keys() or len(named) < _MIN_WORDS_AS_KEYS):
        names = ", ".join(named[:_NAMED_LISTS])
        raise BadWordFile(f"it holds {len(named)} lists: {names}. Give each a file of its own.")
    if len(likely) > 1:
        raise two_columns(likely.values())
    return next(iter(likely), None)
