"""Released names that nothing here uses any more."""

from io import BytesIO

from wordlists.files.arrays import entries_of_array
from wordlists.files.entries import Entry
from wordlists.files.lines import entries_of_lines
from wordlists.files.text import Text


def array_entries(text: str) -> list[Entry] | None:
    """None if the text is not JSON or source code."""
    entries = entries_of_array(_as_file(text))
    return None if entries is None else list(entries)


def line_entries(text: str) -> list[Entry]:
    return list(entries_of_lines(_as_file(text)))


def _as_file(text: str) -> Text:
    return Text(BytesIO(text.encode(errors="replace")), "utf-8")
