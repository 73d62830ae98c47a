"""Lists made of lines: a word to a line, with or without numbers, or rows of nothing but words."""

import re
from collections import Counter
from collections.abc import Iterator

from wordlists.files.entries import BadWordFile, Entry

_COMMENT = re.compile(r"(?:#|//|```).*")
# A Hunspell dictionary starts with its length, and a word's flags follow a slash.
_HUNSPELL = re.compile(r"\d+\n[^\n]")
_FLAGS = re.compile(r"/.*")
_CELL = re.compile(r"[^\s,;:|]+")
_PUNCTUATION = "\"'`“”‘’«»*•-–._"  # noqa: RUF001
_NUMBER = re.compile(r"[(+$]?\d[\d.']*(?:e[-+]?\d+)?[%)]?", re.IGNORECASE)
_HEADING = re.compile(
    r"(word|answer|guess|solution|wordlist|list)(e?s)?|wordle|sep=", re.IGNORECASE
)
# These may label a column or its sum, but they are words too.
_LABELS = frozenset({"words", "guess", "total", "count", "index"})

_Row = list[Entry]


def line_entries(text: str) -> list[Entry]:
    rows = list(_rows(_FLAGS.sub("", text) if _HUNSPELL.match(text) else text))
    body = _between_titles(rows)
    if 2 * sum(len(row) > 1 for row in body) > len(body):
        _check_grid(body)
        # A title as wide as the rows is a row that went wrong, or names columns that differ.
        _check_grid([row for row in rows if len(row) == len(body[0])])
    # Below a title the first word is surely a word.
    if len(body) > 1 and body[0] is rows[0] and _is_label(body[0], body[1]):
        body = body[1:]
    if len(body) > 1 and _is_label(body[-1], body[-2]):
        body = body[:-1]
    lines = {row[0].line for row in body}
    entries = []
    for row in rows:
        is_title = row[0].line not in lines
        entries += [_joined(row, is_title=is_title)] if is_title or not _is_all_words(row) else row
    return entries


def _rows(text: str) -> Iterator[_Row]:
    """The lines that hold more than comments and numbers, such as counts or row numbers."""
    for number, line in enumerate(text.split("\n"), start=1):
        if line.isalpha():  # Nearly every line of a dictionary.
            yield [Entry(number, line)]
            continue
        cells = (cell.strip(_PUNCTUATION) for cell in _CELL.findall(_COMMENT.sub("", line)))
        filled = [Entry(number, cell) for cell in cells if cell]
        row = [cell for cell in filled if not _NUMBER.fullmatch(cell.text)]
        if 1 < len(row) < len(filled) and _is_all_words(row):  # "crane, about 1200"
            yield [_joined(row)]
        elif row:
            yield row


def _joined(row: _Row, *, is_title: bool = False) -> Entry:
    return Entry(row[0].line, " ".join(cell.text for cell in row), is_title)


def _between_titles(rows: list[_Row]) -> list[_Row]:
    first = next((place for place, row in enumerate(rows) if not _is_title(row)), None)
    if first is None:  # Then the row after the header is the best to complain of.
        return rows[1:] or rows
    last = next(place for place in reversed(range(len(rows))) if not _is_title(rows[place]))
    return rows[first : last + 1]


def _is_title(row: _Row) -> bool:
    if len(row) == 1:
        return not row[0].is_word and bool(_HEADING.fullmatch(row[0].text))
    labels = sum(not cell.is_word or cell.text.lower() in _LABELS for cell in row)
    return 2 * labels >= len(row) and (labels == len(row) or not _is_all_words(row))


def _is_all_words(row: _Row) -> bool:
    return len(row) == 1 or all(cell.is_word for cell in row)


def _check_grid(rows: list[_Row]) -> None:
    """Where lines hold several items, one that is no word casts doubt on its neighbours."""
    advice = "Put each word on a line of its own, with nothing but numbers beside it."
    cells = [cell for row in rows for cell in row]
    if other := next((cell for cell in cells if not cell.is_word), None):
        raise BadWordFile(f"line {other.line}: {other.shown!r} is not a five-letter word. {advice}")
    [(commonest, count)] = Counter(cell.text for cell in cells).most_common(1)
    if count > 2 and 3 * count > len(rows):
        raise BadWordFile(f"{commonest!r} stands on {count} lines, as a label would. {advice}")


def _is_label(row: _Row, neighbour: _Row) -> bool:
    """A label's capitals set it apart, and a word keeps the alphabet's order."""
    cell, other = row[0], neighbour[0]
    if len(row) > 1 or cell.text.lower() not in _LABELS:
        return False
    if (cell.text.islower(), cell.text.isupper()) != (other.text.islower(), other.text.isupper()):
        return True
    if (cell.text < other.text) == (cell.line < other.line):
        return False
    raise BadWordFile(
        f"line {cell.line}: {cell.text.upper()} could be a heading or a word. "
        "Delete the line if it is a heading, or move it among the others if it is a word."
    )
