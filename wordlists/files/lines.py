"""Lists made of lines: a word to a line, with or without numbers, or rows of nothing but words."""

import re
from collections import Counter
from collections.abc import Iterator

from wordlists.files.entries import BadWordFile, Entry

_COMMENT = re.compile(r"(?:#|//|```).*")
# A Hunspell dictionary starts with its length, and its words have /flags and fields (po:noun).
_HUNSPELL = re.compile(r"\d+[ \t]*(?:#.*)?\n[^\n]")
_FLAGS = re.compile(r"(?:/|[ \t]\w\w:).*")
# What names a list in YAML, in an INI file, or before a string of many lines in source code.
_SECTION = re.compile(r"""[^\W\d][\w -]*+(?::|=[ `"']*+)|\[[\w -]++\]""")
_CELL = re.compile(r"[^\s,;:|]+")
_PUNCTUATION = "\"'`“”‘’«»*•-–._"  # noqa: RUF001
_NUMBER = re.compile(r"[(+$]?\d[\d.'/-]*(?:e[-+]?\d+)?[%)]?|nan|n/?a|inf", re.IGNORECASE)
_HEADING = re.compile(
    r"(word|answer|guess|solution|wordlist|list)(e?s)?|wordle|sep=", re.IGNORECASE
)
# These may label a column or its sum, but they are words too.
_LABELS = frozenset({"words", "guess", "total", "count", "index"})

_Row = list[Entry]


def line_entries(text: str) -> list[Entry]:
    rows = list(_rows(_FLAGS.sub("", text) if _HUNSPELL.match(text) else text))
    body = _between_titles(rows)
    is_dictionary = _is_dictionary(body)
    if 2 * sum(len(row) > 1 for row in body) > len(body):
        _check_grid(body)
        # A title as wide as the rows is a row that went wrong, or names columns that differ.
        _check_grid([row for row in rows if len(row) == len(body[0])])
    elif is_dictionary:  # "apple sauce" is one of its entries, and not two.
        rows = [row if len(row) == 1 else [_joined(row)] for row in rows]
    else:
        _check_ends(body)
    _check_is_one_list(body, is_dictionary=is_dictionary)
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
    """The lines that hold more than comments and numbers, such as counts or dates."""
    for number, line in enumerate(text.split("\n"), start=1):
        if line.isalpha():  # Nearly every line of a dictionary.
            yield [Entry(number, line)]
            continue
        if _SECTION.fullmatch(name := line.strip()):
            yield [Entry(number, name, is_title=True)]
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
        return _is_heading(row)
    labels = sum(not cell.is_word or cell.text.lower() in _LABELS for cell in row)
    return 2 * labels >= len(row) and (labels == len(row) or not _is_all_words(row))


def _is_heading(row: _Row) -> bool:
    return any(
        cell.is_title or (_HEADING.fullmatch(cell.text) and not cell.is_word) for cell in row
    )


def _is_dictionary(body: list[_Row]) -> bool:
    """It has words of other lengths, so "answers" is one of them and no heading."""
    return any(len(row) == 1 and not row[0].is_word and not _is_heading(row) for row in body)


def _check_is_one_list(body: list[_Row], *, is_dictionary: bool) -> None:
    for row in body[1:-1]:
        if row[0].is_title or (not is_dictionary and _is_heading(row)):
            raise BadWordFile(
                f"line {row[0].line}: {_joined(row).shown!r} seems to start another list. "
                "Give each a file of its own, or delete that line."
            )


def _check_ends(body: list[_Row]) -> None:
    """Above or below a word to a line, "Valid words" is no row of the list."""
    wide = [row for row in body if len(row) > 1]
    if len(body) > 2 and wide and all(row is body[0] or row is body[-1] for row in wide):
        raise BadWordFile(
            f"line {wide[0][0].line}: {_joined(wide[0]).shown!r} could be a title or words. "
            "Delete the line, or put each word on a line of its own."
        )


def _is_all_words(row: _Row) -> bool:
    return len(row) == 1 or all(cell.is_word for cell in row)


def _check_grid(rows: list[_Row]) -> None:
    """Where lines hold several items, one that is no word casts doubt on its neighbours."""
    advice = "Put each word on a line of its own, with nothing but numbers beside it."
    cells = [cell for row in rows for cell in row]
    if other := next((cell for cell in cells if not cell.is_word), None):
        raise BadWordFile(f"line {other.line}: {other.shown!r} is not a five-letter word. {advice}")
    lines_with = Counter(text for text, _ in {(cell.text, cell.line) for cell in cells})
    [(commonest, count)] = lines_with.most_common(1)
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
