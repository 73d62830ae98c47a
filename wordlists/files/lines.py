"""Lists made of lines: a word to a line, rows of nothing but words, or a table."""

from collections import deque
from collections.abc import Iterator

from solver.words import LENGTH_NAMES
from wordlists.files.columns import two_columns
from wordlists.files.entries import BadWordFile, Entry
from wordlists.files.rows import (
    HEADING,
    LABELS,
    Row,
    between_titles,
    case_of,
    has_numbers,
    is_all_words,
    is_heading,
    joined,
    rows_of,
)
from wordlists.files.tables import Table, delimiter_of, survey_table
from wordlists.files.text import Batch, Text


def entries_of_lines(text: Text) -> Iterator[Entry]:
    """The first lines that hold anything tell the layout."""
    batch, rows = next(
        ((each, rows) for each in text.batches() if (rows := _rows(each, text))),
        (Batch(1, []), []),
    )
    body = between_titles(rows, below=batch.is_last)
    if not _has_columns(rows, body, text):
        if not _is_dictionary(body):
            _check_ends(body if batch.is_last else body[:-1] + _last_rows(text))
        return _listed(text, is_dictionary=_is_dictionary(body))
    table = survey_table(text)
    wide_lines = (batch.lines[row[0].line - batch.start] for row in body if len(row) > 1)
    is_numbered = any(map(has_numbers, wide_lines))
    if not is_numbered and _is_grid(body, table, is_whole=batch.is_last):
        # A title with as many cells as the rows is either a header of different columns, or a row
        # with a typo. Both are refused.
        has_header = rows[0] is not body[0] and len(rows[0]) == len(body[0])
        if has_header and len(table.likely) > 1:
            raise two_columns(table.likely.values())
        _check_grid([row for row in rows if len(row) == len(body[0])])
        return _listed(text, is_grid=True)
    if len(table.likely) > 1:
        if len(body) == 1:
            _check_grid(body)
        raise two_columns(table.likely.values())
    return table.entries(next(iter(table.likely), 0))


def _rows(batch: Batch, text: Text) -> list[Row]:
    return list(rows_of(batch.numbered(), text.word_length))


def _last_rows(text: Text) -> list[Row]:
    [batch] = deque(text.batches(), maxlen=1)
    return between_titles(_rows(batch, text), above=False)[-1:]


def _has_columns(rows: list[Row], body: list[Row], text: Text) -> bool:
    wide = sum(len(row) > 1 for row in rows)
    if 2 * sum(len(row) > 1 for row in body) > len(body) or (wide > 2 and 2 * wide > len(rows)):
        return True
    # A table's column of notes may be nearly empty, so one row with a delimiter is enough.
    delimiter = delimiter_of(text.head)
    lines = text.head.split("\n")
    noted = (row[0].line for row in rows[1:] if len(row) > 1 and row[0].line <= len(lines))
    return delimiter is not None and any(delimiter in lines[line - 1] for line in noted)


def _is_grid(body: list[Row], table: Table, *, is_whole: bool) -> bool:
    """Whether every cell is to be read as a word, and not just one column of a table."""
    cells = [cell for row in body if len(row) > 1 for cell in row]
    has_labels = any(column.words > 1 and column.is_labels for column in table.columns.values())
    # If a column has more words than the body has rows, the lines that were taken for titles are
    # really rows with notes.
    has_more_rows = any(column.words > len(body) + 1 for column in table.likely.values())
    is_one_column = len(table.likely) == 1 and (has_labels or (has_more_rows and is_whole))
    return not is_one_column and sum(cell.is_word for cell in cells) >= 0.8 * len(cells) > 0


def _listed(text: Text, *, is_dictionary: bool = False, is_grid: bool = False) -> Iterator[Entry]:
    has_begun = False
    for batch in text.batches():
        if has_begun and not batch.is_last and is_dictionary and "".join(batch.lines).isalpha():
            # A shortcut for batches of plain words. It covers nearly all of a large dictionary, and
            # is three times as fast.
            yield from (Entry(number, line) for number, line in batch.numbered() if line)
            continue
        rows = _rows(batch, text)
        body = between_titles(rows, above=not has_begun, below=batch.is_last)
        if is_grid:
            _check_grid(body)
        inner = body[0 if has_begun else 1 : -1 if batch.is_last else None]
        _check_is_one_list(inner, is_dictionary=is_dictionary)
        # The first word may be a heading, such as "Words", unless a title stands above it.
        if not has_begun and len(body) > 1 and body[0] is rows[0] and _is_label(body[0], body[1]):
            body = body[1:]
        if batch.is_last and len(body) > 1 and _is_label(body[-1], body[-2]):
            body = body[:-1]
        for row in rows:
            is_title = not body or not body[0][0].line <= row[0].line <= body[-1][0].line
            # In a dictionary, "apple sauce" is one entry and not two.
            if is_title or is_dictionary or not _is_words_alone(row, batch):
                yield joined(row, is_title=is_title)
            else:
                yield from row
        has_begun = has_begun or bool(rows)


def _is_words_alone(row: Row, batch: Batch) -> bool:
    """Whether the row is one item, or only words. False for a line such as "crane about 1200"."""
    line = batch.lines[row[0].line - batch.start]
    return len(row) == 1 or (is_all_words(row) and not has_numbers(line))


def _is_dictionary(body: list[Row]) -> bool:
    """Whether it holds words of other lengths. If so, "answers" is an entry and not a heading."""
    return any(len(row) == 1 and not row[0].is_word and not is_heading(row) for row in body)


def _check_is_one_list(inner: list[Row], *, is_dictionary: bool) -> None:
    for row in inner:
        if _names_a_list(row[0]) if is_dictionary else is_heading(row):
            raise BadWordFile(
                f"line {row[0].line}: {joined(row).shown!r} seems to start another list. "
                "Give each a file of its own, or delete that line."
            )


def _names_a_list(cell: Entry) -> bool:
    """Whether the cell is a title that starts a list.

    A colon alone does not make it one: a dictionary's entries may end in one, as Swedish
    abbreviations do.
    """
    if not cell.is_title:
        return False
    names = cell.text.removesuffix(":").lower().split()
    is_known = any(HEADING.fullmatch(name) or name in {"valid", "allowed"} for name in names)
    return is_known or not cell.text.endswith(":")


def _check_ends(body: list[Row]) -> None:
    """Refuses a line such as "Valid words" at either end of a list that has one word to a line."""
    wide = [row for row in body if len(row) > 1]
    if len(body) > 2 and wide and all(row is body[0] or row is body[-1] for row in wide):
        raise BadWordFile(
            f"line {wide[0][0].line}: {joined(wide[0]).shown!r} could be a title or words. "
            "Delete the line, or put each word on a line of its own."
        )


def _check_grid(rows: list[Row]) -> None:
    """Refuses rows of words that hold anything else, since such a row may be prose."""
    if other := next((cell for row in rows for cell in row if not cell.is_word), None):
        raise BadWordFile(
            f"line {other.line}: {other.shown!r} is not a "
            f"{LENGTH_NAMES[other.word_length]}-letter word. "
            "Put each word on a line of its own."
        )


def _is_label(row: Row, neighbour: Row) -> bool:
    """Whether a first or last row such as "words" is a label.

    It is if its case differs from its neighbour's, and is not if the two are in alphabetical order.
    Otherwise the file is refused.
    """
    cell, other = row[0], neighbour[0]
    if len(row) > 1 or not cell.is_word or cell.text.lower() not in LABELS:
        return False
    if case_of(cell.text) != case_of(other.text):
        return True
    if (cell.text < other.text) == (cell.line < other.line):
        return False
    raise BadWordFile(
        f"line {cell.line}: {cell.text.upper()} could be a heading or a word. "
        "Delete the line if it is a heading, or move it among the others if it is a word."
    )
