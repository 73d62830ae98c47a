"""Reads a roster as an LMS or a spreadsheet saves it. It says what it took, and refuses a doubt."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from arena.contests.roster import columns
from arena.contests.roster.columns import Columns, is_address, looks_like_an_identifier
from arena.contests.roster.tables import Row, rows_of
from arena.models.contests import RosterRow
from sitekit.decoding import encoding_of
from sitekit.refusals import Refusal, TooLarge

MAX_ROSTER_BYTES = 1_000_000
MAX_ROSTER_ROWS = 2000
TOO_MANY_PEOPLE = f"A roster may have {MAX_ROSTER_ROWS:,} people at most."
_MAX_TITLE_ROWS = 20
_ADDED_BY_CANVAS = frozenset({"points possible", "student, test", "test student"})
_SUMS = ("total", "totals")
_ROUNDED_NUMBER = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_SHOWN_LINES, _SHOWN_CHARACTERS = 5, 40


class Person(NamedTuple):
    identifier: str
    name: str
    email: str


class RosterFile(NamedTuple):
    people: list[Person]
    notes: list[str]


def read_roster(content: bytes) -> RosterFile:
    if len(content) > MAX_ROSTER_BYTES:
        message = f"A roster's file may have {MAX_ROSTER_BYTES:,} bytes. Delete the other columns."
        raise TooLarge("too_large", message)
    most = MAX_ROSTER_ROWS + 2 * _MAX_TITLE_ROWS
    if len(rows := rows_of(content, most)) == most:
        raise TooLarge("too_large", TOO_MANY_PEOPLE)
    headings, body = _split_at_the_headings(rows)
    body = _without_the_footer([row for row in body if not _is_nobody(row, headings)])
    if not body:
        raise Refusal("invalid_roster", "The file lists nobody.")
    if headings:
        _check_widths(body, headings)
        taken = columns.by_headings(headings.cells, [row.cells for row in body])
    else:
        body = _without_the_title(body)
        taken = columns.by_content([row.cells for row in body])
        body = _without_unknown_headings(body, taken)
    people = _people_in(body, taken)
    if len(people) > MAX_ROSTER_ROWS:
        raise TooLarge("too_large", TOO_MANY_PEOPLE)
    notes = [_columns_taken(taken, headings)]
    if passed_over := [row for row in rows if row.line not in people and row is not headings]:
        notes.append(_lines_passed_over(passed_over))
    if not content.isascii() and not encoding_of(content).lower().startswith("utf"):
        notes.append("The file was read as Western European. If a name is wrong, save it as UTF-8.")
    return RosterFile(list(people.values()), notes)


def _split_at_the_headings(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    kinds = [columns.kinds_of_heading_in(row.cells) for row in rows[:_MAX_TITLE_ROWS]]
    if not any(kinds):
        return None, rows
    place = kinds.index(max(kinds))
    is_a_title = len(rows[place].filled) == 1 and len(rows[-1].filled) > 1
    return (None, rows) if is_a_title else (rows[place], rows[place + 1 :])


def _is_nobody(row: Row, headings: Row | None) -> bool:
    repeats_the_headings = headings is not None and row.cells == headings.cells
    is_from_canvas = not _ADDED_BY_CANVAS.isdisjoint(map(str.casefold, row.filled))
    return repeats_the_headings or is_from_canvas or columns.plain(row.filled[0]) in _SUMS


def _is_a_remark(row: Row) -> bool:
    return len(row.filled) == 1 and not looks_like_an_identifier(row.filled[0])


def _without_the_footer(rows: list[Row]) -> list[Row]:
    if all(len(row.filled) == 1 for row in rows):
        return rows
    return list(dropwhile(_is_a_remark, reversed(rows)))[::-1]


def _without_the_title(rows: list[Row]) -> list[Row]:
    return list(dropwhile(lambda row: len(row.filled) == 1, rows)) or rows


def _without_unknown_headings(rows: list[Row], taken: Columns) -> list[Row]:
    """Headings in another language have no address and no number, where every other row has."""
    first, *others = (
        any(map(is_address, row.cells)) or columns.has_digit(row.cells[taken.identifier])
        for row in rows
    )
    return rows[1:] if others and all(others) and not first else rows


def _check_widths(rows: Sequence[Row], headings: Row) -> None:
    width = max(place for place, heading in enumerate(headings.cells, 1) if heading)
    for row in rows:
        if any(row.cells[width:]):
            raise Refusal(
                "invalid_roster",
                f"Line {row.line} has more cells than there are headings. "
                "Give every column a heading, and put a name with a comma in quotation marks.",
            )


def _people_in(rows: Sequence[Row], taken: Columns) -> dict[int, Person]:
    """By line. A person who is listed twice alike, say in two sections, is taken once."""
    found: dict[str, tuple[int, Person]] = {}
    for row in rows:
        if not any(row.cells[place] for place in taken.taken):
            continue
        person = _person_in(row, taken)
        line, earlier = found.setdefault(person.identifier.casefold(), (row.line, person))
        if earlier != person:
            raise Refusal(
                "invalid_roster",
                f"Lines {line} and {row.line} differ, but both have the identifier "
                f"“{person.identifier}”.",
            )
    return dict(found.values())


def _person_in(row: Row, taken: Columns) -> Person:
    name = " ".join(filter(None, (row.cells[place] for place in taken.name)))
    email = "" if taken.email is None else row.cells[taken.email]
    person = Person(row.cells[taken.identifier], name, email)
    if fault := _fault_of(person, row):
        raise Refusal("invalid_roster", fault)
    return person


def _fault_of(person: Person, row: Row) -> str:
    line = row.line
    for field, value in person._asdict().items():
        most = getattr(RosterRow, field).field.max_length
        if len(value) > most:
            return f"Line {line} has a cell of over {most} characters: “{_short(value)}”."
        if "\N{REPLACEMENT CHARACTER}" in value:
            return f"Line {line} has a damaged letter in “{value}”. Save the file as UTF-8."
    if row.spans_lines and "@" in person.name:
        return f"Line {line} runs on into the next. Look for a stray quotation mark."
    if not person.identifier:
        return f"Line {line} has no identifier. Give one, or delete the line."
    if _ROUNDED_NUMBER.fullmatch(person.identifier):
        return (
            f"On line {line} a spreadsheet has rounded the identifier to {person.identifier}. "
            "Format that column as text, and fill it again."
        )
    if person.email and not is_address(person.email):
        return f"Line {line} has “{person.email}” where an e-mail address should be."
    return ""


def _columns_taken(taken: Columns, headings: Row | None) -> str:
    def called(*places: int | None) -> str:
        labels = (
            f"“{_short(headings.cells[place])}”" if headings else f"column {place + 1}"
            for place in places
            if place is not None
        )
        return " + ".join(labels) or "no column"

    return (
        f"The identifier was taken from {called(taken.identifier)}, the name from "
        f"{called(*taken.name)}, and the e-mail address from {called(taken.email)}."
    )


def _lines_passed_over(rows: Sequence[Row]) -> str:
    shown = [f"{row.line} (“{_short(row.filled[0])}”)" for row in rows[:_SHOWN_LINES]]
    lines = ", ".join(shown + ["…"] * (len(rows) > _SHOWN_LINES))
    return f"Lines passed over, as a title, a repeat or no person: {lines}."


def _short(text: str) -> str:
    return text if len(text) <= _SHOWN_CHARACTERS else f"{text[:_SHOWN_CHARACTERS]}…"
