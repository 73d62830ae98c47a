"""Tables with one column of words, whatever the others hold."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any, NamedTuple

from wordlists.files.columns import MAX_COLUMNS, Column, likely_columns
from wordlists.files.entries import BadWordFile, Entry
from wordlists.files.rows import HEADING, LABELS, PUNCTUATION, case_of, rows_of
from wordlists.files.text import COMMENT, MAX_LINE_CHARACTERS, Text

_DELIMITERS = "\t;|,"
_QUOTED = re.compile(r'"[^"]*"')
_SAMPLE_ROWS = 50
_HEADINGS = LABELS | {"entry", "lemma", "terms", "token", "value", "vocab", "term"}
_OTHER_HEADING = re.compile(r"(?i)(note|definition|meaning|comment|date|tag|type)s?|status")
_LAST = -1


class _Record(NamedTuple):
    line: int
    cells: list[str]
    has_digits: bool
    word_length: int

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    text: Text
    delimiter: str | None  # None splits at spaces and any common delimiter, and skips numbers.
    columns: dict[int, Column]
    likely: dict[int, Column]

    def entries(self, place: int) -> Iterator[Entry]:
        records = _records(self.text, self.delimiter)
        sample = list(islice(records, _SAMPLE_ROWS))
        start = next((n for n, each in enumerate(sample) if not _is_title(each, place, sample)), 0)
        yield from map(_title, sample[:start])
        held = None
        for record in chain(sample[start:], records):
            if held:
                yield _entry(held, place)
            held = record
        if held:
            is_sum = held.cell(place).lower() == "total" and _is_title(held, place, sample)
            yield _title(held) if is_sum else _entry(held, place)


def delimiter_of(head: str) -> str | None:
    lines = [line for line in _QUOTED.sub("_", head).split("\n") if COMMENT.sub("", line).strip()]
    return next((d for d in _DELIMITERS if 2 * sum(d in line for line in lines) > len(lines)), None)


def survey_table(text: Text) -> Table:
    """Splits by the file's delimiter, unless that finds far fewer words than a loose split."""
    loose = _survey(text, None)
    if delimiter := delimiter_of(text.head):
        strict = _survey(text, delimiter)
        if strict.likely and (delimiter == "\t" or 2 * _most(strict) > _most(loose)):
            return strict
    return loose


def _most(table: Table) -> int:
    return max((column.variety for column in table.likely.values()), default=0)


def _survey(text: Text, delimiter: str | None) -> Table:
    columns: dict[int, Column] = {}
    last, widths = Column("the last column", word_length=text.word_length), Counter[int]()
    records = _records(text, delimiter)
    sample = list(islice(records, _SAMPLE_ROWS))
    if sample and any(_is_header(sample[0], cell) for cell in sample[0].cells):
        sample = sample[1:]
    for record in chain(sample, records):
        widths[len(record.cells)] += 1
        last.add(record.cells[_LAST])
        for place, cell in enumerate(record.cells[:MAX_COLUMNS]):
            if place not in columns:
                columns[place] = Column(f"column {place + 1}", word_length=text.word_length)
            columns[place].add(cell)
        if any(column.is_full for column in columns.values()):
            break
    possible = columns
    if delimiter is None and len(widths) > 1:
        # Among running text, a column must come first or be nothing but words.
        rows = widths.total()
        possible = {p: c for p, c in columns.items() if p == 0 or c.words >= 0.9 * rows}
        if last.is_all_words and not any(c.kept == last.kept for c in possible.values()):
            possible = {p: c for p, c in possible.items() if not c.kept.keys() <= last.kept.keys()}
            possible[_LAST] = last
    return Table(text, delimiter, columns, likely_columns(possible.items()))


def _records(text: Text, delimiter: str | None) -> Iterator[_Record]:
    for number, cells, line in _delimited(text, delimiter) if delimiter else _spaced(text):
        if any(cells):
            has_digits = re.search(r"\d", line) is not None
            yield _Record(number, cells[:MAX_COLUMNS], has_digits, text.word_length)


def _spaced(text: Text) -> Iterator[tuple[int, list[str], str]]:
    for number, line in text.lines():
        for row in rows_of([(number, line)], text.word_length):
            yield number, [cell.text for cell in row], line


def _delimited(text: Text, delimiter: str) -> Iterator[tuple[int, list[str], str]]:
    number, row_characters = 1, 0

    def lines() -> Iterator[str]:
        nonlocal row_characters
        for _, line in text.lines():
            if row_characters > MAX_LINE_CHARACTERS:
                raise csv.Error
            row_characters += len(line) + 1
            yield "\n" if line.startswith(("# ", "//")) else f"{line}\n"
        if row_characters:  # The file ends inside quotation marks.
            raise csv.Error

    # Tab-separated files seldom quote, and a stray quotation mark would swallow their rows.
    quoting: Any = csv.QUOTE_NONE if delimiter in "\t|" else csv.QUOTE_MINIMAL
    reader = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True, quoting=quoting)
    try:
        for row in reader:
            yield number, [cell.strip().strip(PUNCTUATION) for cell in row], "".join(row)
            number, row_characters = reader.line_num + 1, 0
    except csv.Error:
        message = f"line {number}: a cell does not end. Check its quotation marks."
        raise BadWordFile(message) from None


def _is_header(record: _Record, cell: str) -> bool:
    """Such as "word,notes", but not "GUESS to suppose"."""
    could_be_a_word = cell.lower() in _HEADINGS and len(cell) == record.word_length
    is_named = bool(HEADING.fullmatch(cell)) and not could_be_a_word
    return is_named and not record.has_digits


def _is_title(record: _Record, place: int, sample: list[_Record]) -> bool:
    """Whether a row at either end is unlike the others."""
    cell = record.cell(place)
    others = [each for each in sample if each.line > record.line] or sample[:-1]
    if not cell.isalpha() or _is_header(record, cell):
        return True
    if len(others) < 2:
        return False

    def most(matches: Iterator[bool]) -> bool:
        return 3 * sum(matches) >= 2 * len(others)

    lacks_figures = not record.has_digits and all(each.has_digits for each in others)
    has_other_case = most(case_of(each.cell(place)) != case_of(cell) for each in others)
    if cell.lower() in _HEADINGS:
        is_unsorted = record.line < others[0].line and cell.lower() > others[0].cell(place).lower()
        names_another = any(map(_OTHER_HEADING.fullmatch, record.cells))
        return lacks_figures or has_other_case or is_unsorted or names_another
    has_other_width = most(len(each.cells) != len(record.cells) for each in others)
    return lacks_figures or (has_other_case and has_other_width and cell.istitle())


def _title(record: _Record) -> Entry:
    return Entry(record.line, " ".join(filter(None, record.cells)), is_title=True)


def _entry(record: _Record, place: int) -> Entry:
    return Entry(record.line, cell) if (cell := record.cell(place)) else _title(record)
