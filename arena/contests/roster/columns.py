"""Which columns of a table hold a person's identifier, name and e-mail address."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sitekit.refusals import Refusal

# Headings, as `plain` spells them. Where a table has several of one kind, the earlier is preferred.
_IDENTIFIERS = (
    *("identifier", "sisuserid", "sisid", "studentid", "studentnumber", "studentno", "idnumber"),
    *("orgdefinedid", "matriculationnumber", "matrikelnummer", "rollnumber", "rollno", "id"),
    *("userid", "username", "sisloginid", "loginid", "login", "netid"),
)
_FULL_NAMES = ("fullname", "studentname", "name", "displayname", "student")
_GIVEN_NAMES = ("firstname", "givenname", "forename", "first", "vorname", "prenom")
_SURNAMES = ("lastname", "surname", "familyname", "last", "nachname", "nom")
_EMAILS = ("email", "emailaddress", "studentemail", "mail", "emailadresse", "courriel")
_KINDS = (_IDENTIFIERS, _FULL_NAMES, _GIVEN_NAMES, _SURNAMES, _EMAILS)
_ADDRESS = re.compile(r"[^\s@,;<>]+@[^\s@,;<>]+")
_ADD_HEADINGS = "Put the headings identifier, name and email above the columns."

Cells = Sequence[str]


class Columns(NamedTuple):
    """Places in a row, from 0. A name may be spread over two."""

    identifier: int
    name: tuple[int, ...]
    email: int | None

    @property
    def taken(self) -> set[int]:
        return {self.identifier, *self.name} | (set() if self.email is None else {self.email})


def plain(heading: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", heading.casefold())))


def is_address(cell: str) -> bool:
    return bool(_ADDRESS.fullmatch(cell))


def has_digit(cell: str) -> bool:
    return any(map(str.isdigit, cell))


def looks_like_an_identifier(cell: str) -> bool:
    """A number or a login, unlike a name."""
    is_a_number = cell.replace(" ", "").isdigit()
    return is_a_number or (" " not in cell and (has_digit(cell) or cell.islower()))


def kinds_of_heading_in(row: Cells) -> int:
    if any(map(is_address, row)):
        return 0
    headings = set(map(plain, row))
    return sum(not headings.isdisjoint(kind) for kind in _KINDS)


def by_headings(headings: Cells, rows: Sequence[Cells]) -> Columns:
    known = [plain(heading) for heading in headings]

    def places(kind: Sequence[str]) -> list[int]:
        found = (known.index(heading) for heading in kind if heading in known)
        return [place for place in found if any(row[place] for row in rows)]

    full, given, surname = (places(kind)[:1] for kind in (_FULL_NAMES, _GIVEN_NAMES, _SURNAMES))
    # Beside a first name, "Name" means the surname.
    name = given + (surname or full) if given else full or surname
    emails = places(_EMAILS) or _places_where_most(is_address, rows)
    if not (identifiers := places(_IDENTIFIERS) + emails):
        raise Refusal(
            "invalid_roster", f"No column has identifiers or e-mail addresses. {_ADD_HEADINGS}"
        )
    # Moodle and Canvas have a column for the school's own numbers, which some people may lack.
    people = [row for row in rows if any(row[place] for place in (*identifiers, *name))]
    complete = [place for place in identifiers if all(row[place] for row in people)]
    return Columns((complete or identifiers)[0], tuple(name), emails[0] if emails else None)


def by_content(rows: Sequence[Cells]) -> Columns:
    """For a table with no headings that we know. Where two readings are possible, it refuses."""
    emails = _places_where_most(is_address, rows)
    others = [place for place in _places_where_most(bool, rows) if place not in emails]
    identifiers = [p for p in _places_where_most(looks_like_an_identifier, rows) if p in others]
    name = tuple(place for place in others if place not in identifiers)
    if not (identifiers or emails) or len(identifiers) > 1 or len(emails) > 1 or len(name) > 2:
        raise Refusal("invalid_roster", f"It is not clear which column is which. {_ADD_HEADINGS}")
    return Columns((identifiers or emails)[0], name, emails[0] if emails else None)


def _places_where_most(test: Callable[[str], bool], rows: Sequence[Cells]) -> list[int]:
    """The columns in which at least half of the filled cells pass the test."""
    columns = ([cell for cell in column if cell] for column in zip(*rows, strict=True))
    return [
        place
        for place, cells in enumerate(columns)
        if cells and 2 * sum(map(test, cells)) >= len(cells)
    ]
