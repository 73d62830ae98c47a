"""A CSV file as rows of cells, whichever separator it was saved with."""

import csv
import io
from statistics import median_high
from typing import NamedTuple

from arena.contests.roster.columns import kinds_of_heading_in
from sitekit.decoding import decode
from sitekit.names import visible_name
from sitekit.refusals import Refusal

MAX_COLUMNS = 500
# In a tie the comma comes last, because names hold it too: "Lovelace, Ada".
_SEPARATORS = "\t;|,"
_SAMPLE_CHARACTERS = 20_000


class Row(NamedTuple):
    line: int
    cells: list[str]
    spans_lines: bool

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def rows_of(content: bytes, most: int) -> list[Row]:
    """The first `most` rows that have a letter or a digit, padded to one width."""
    text = decode(content).rstrip("\0\x1a")
    if "\0" in text or content.startswith((b"PK\x03\x04", b"%PDF")):
        raise Refusal("invalid_roster", "This file is not text. Save the spreadsheet as CSV.")
    separator = max(_SEPARATORS, key=lambda each: _fit(each, text[:_SAMPLE_CHARACTERS]))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            if len(cells) > MAX_COLUMNS:
                raise Refusal("invalid_roster", f"Line {line} has over {MAX_COLUMNS} columns.")
            shown = [cell and visible_name(cell, len(cell)) for cell in cells]
            if any(map(str.isalnum, "".join(shown))):
                rows.append(Row(line, shown, spans_lines=reader.line_num > line))
            if len(rows) == most:
                break
            line = reader.line_num + 1
    except csv.Error:
        message = f"Line {line} cannot be read as CSV. Look for a stray quotation mark."
        raise Refusal("invalid_roster", message) from None
    width = max((len(row.cells) for row in rows), default=0)
    return [row._replace(cells=row.cells + [""] * (width - len(row.cells))) for row in rows]


def _fit(separator: str, sample: str) -> tuple[int, int]:
    """The right separator brings out the most headings, or else the most columns."""
    reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    rows = [row for row in reader if any(row)] or [[]]
    headings = max(map(kinds_of_heading_in, rows))
    return headings if headings > 1 else 0, median_high(map(len, rows))
