"""A line as cells, and how a title is told from the list's own rows."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from solver.wordlist import MAX_WORDS
from solver.words import WORD_LENGTH
from wordlists.files.entries import BadWordFile, Entry
from wordlists.files.text import COMMENT

# What names a list in YAML, in an INI file, or before a string of many lines in source code.
_SECTION = re.compile(r"""[^\W\d][\w -]*+(?::|=[ `"']*+)|\[[\w -]++\]""")
_CELL = re.compile(r"[^\s,;:|]+")
_NUMBER = re.compile(r"[(+$]?\d[\d.'/-]*(?:e[-+]?\d+)?[%)]?|nan|n/?a|inf", re.IGNORECASE)
# Unlike the # of a comment, that of "#620 crane" is followed by a digit.
_NUMBER_SIGN = re.compile(r"#(?=\d)")
PUNCTUATION = "\"'`“”‘’«»*•-–._"  # noqa: RUF001
HEADING = re.compile(r"(word|answer|guess|solution|wordlist|list)(e?s)?|wordle|sep=", re.IGNORECASE)
# These may label a column or its sum, but they are words too.
LABELS = frozenset(
    {"word", "list", "words", "guess", "total", "count", "index"}
    | {"answer", "wordle", "answers", "guesses", "solution", "wordlist"}
)

Row = list[Entry]


def rows_of(lines: Iterable[tuple[int, str]], length: int = WORD_LENGTH) -> Iterator[Row]:
    """The lines that hold more than comments and numbers, such as counts or dates."""
    for number, line in lines:
        if line.isalpha():  # Nearly every line of a dictionary.
            yield [Entry(number, line, word_length=length)]
        elif _SECTION.fullmatch(name := line.strip()):
            yield [Entry(number, name, is_title=True, word_length=length)]
        elif row := _row_of(number, line, length):
            yield row


def has_numbers(line: str) -> bool:
    return any(map(_NUMBER.fullmatch, _cells(line)))


def joined(row: Row, *, is_title: bool = False) -> Entry:
    return row[0]._replace(text=" ".join(cell.text for cell in row), is_title=is_title)


def between_titles(rows: list[Row], *, above: bool = True, below: bool = True) -> list[Row]:
    own = [place for place, row in enumerate(rows) if not _is_title(row)]
    # Every row looks like a title. Keep those after the first, so that the refusal names a likely
    # row.
    if not own:
        return (rows[1:] or rows) if above else [] if below else rows
    return rows[own[0] if above else 0 : own[-1] + 1 if below else None]


def is_heading(row: Row) -> bool:
    return any(cell.is_title or (HEADING.fullmatch(cell.text) and not cell.is_word) for cell in row)


def is_all_words(row: Row) -> bool:
    return len(row) == 1 or all(cell.is_word for cell in row)


def case_of(text: str) -> tuple[bool, bool]:
    return text.islower(), text.isupper()


def _row_of(number: int, line: str, length: int) -> Row:
    texts = (cell for cell in _cells(line) if not _NUMBER.fullmatch(cell))
    row = [Entry(number, text, word_length=length) for text in islice(texts, MAX_WORDS + 1)]
    if len(row) > MAX_WORDS:
        raise BadWordFile(
            f"line {number} has more items than the {MAX_WORDS:,} words that a list may have. "
            "Put each word on a line of its own, and leave out the rarest."
        )
    return row


def _cells(line: str) -> Iterator[str]:
    text = COMMENT.sub("", _NUMBER_SIGN.sub("", line))
    return filter(None, (cell.strip(PUNCTUATION) for cell in _CELL.findall(text)))


def _is_title(row: Row) -> bool:
    if len(row) == 1:
        return is_heading(row)
    labels = sum(not cell.is_word or cell.text.lower() in LABELS for cell in row)
    return 2 * labels >= len(row) and (labels == len(row) or not is_all_words(row))
