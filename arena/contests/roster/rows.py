"""Keeping a roster, and tying accounts to its rows. Every write locks the series first."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction

from arena.contests.roster.files import MAX_ROSTER_ROWS, TOO_MANY_PEOPLE, Person
from arena.contests.taking_part import join
from arena.models.contests import Contest, RosterRow, Series, new_invite_code
from sitekit.locks import lock
from sitekit.refusals import Conflict, NotFound, TooLarge
from sitekit.text import printable


class RosterChange(NamedTuple):
    added: int
    updated: int
    unchanged: int


@transaction.atomic
def add_to_roster(series: Series, people: Sequence[Person]) -> RosterChange:
    """Adds and updates. It removes nobody, and every link and tie stays."""
    lock(series)
    rows = list(series.roster.all())
    by_identifier = {row.identifier.casefold(): row for row in rows}
    # Another export may identify people by another column, or have lost leading zeros.
    listed = {person.identifier.casefold() for person in people}
    by_name_and_email = {
        (row.name, row.email.casefold()): row
        for identifier, row in by_identifier.items()
        if row.name and row.email and identifier not in listed
    }
    added, updated = [], []
    for person in people:
        row = by_identifier.get(person.identifier.casefold())
        row = row or by_name_and_email.pop((person.name, person.email.casefold()), None)
        if row is None:
            added.append(RosterRow(series=series, **person._asdict()))
        elif _take_news(row, person):
            updated.append(row)
    if len(rows) + len(added) > MAX_ROSTER_ROWS:
        raise TooLarge("too_large", TOO_MANY_PEOPLE)
    RosterRow.objects.bulk_update(updated, Person._fields, batch_size=200)
    RosterRow.objects.bulk_create(added, batch_size=200)
    return RosterChange(len(added), len(updated), len(people) - len(added) - len(updated))


def _take_news(row: RosterRow, person: Person) -> bool:
    """Whether anything changed. A file that lacks a column leaves what the row has."""
    before = (row.identifier, row.name, row.email)
    after = tuple(new or old for new, old in zip(person, before, strict=True))
    row.identifier, row.name, row.email = after
    return after != before


def row_of_link(code: str) -> RosterRow:
    if row := RosterRow.objects.filter(code=printable(code)).first():
        return row
    raise NotFound("not_found", "That link is not valid. Ask the organiser for a new one.")


def why_not_theirs(row: RosterRow, user_id: int | None) -> str:
    """Why this account cannot be tied to the row, or "" if it can be, or is."""
    if row.user_id not in (None, user_id):
        return (
            "This link has been used. Sign in with the account that used it, or ask the organiser."
        )
    if row.series.roster.filter(user=user_id or 0).exclude(pk=row.pk).exists():
        return "Your account already has a place on this roster, and this link is for another."
    return ""


@transaction.atomic
def join_by_personal_link(user: User, code: str, now: datetime) -> Contest:
    """Ties the account to the link's row, and joins the latest round, which it returns."""
    lock(row_of_link(code).series)
    row = row_of_link(code)  # Again, as it may have been tied or untied during the wait.
    if reason := why_not_theirs(row, user.pk):
        raise Conflict("link_not_yours", reason)
    contest = row.series.latest_round
    join(user, contest, now)
    row.user = user
    row.save(update_fields=["user"])
    return contest


@transaction.atomic
def untie(row: RosterRow) -> None:
    """The row gets a new link, since the wrong person may have the old one."""
    lock(row.series)
    lock(row)
    if row.user_id is None:
        raise Conflict("not_tied", "No account is tied to that row.")
    row.user, row.code = None, new_invite_code()
    row.save(update_fields=["user", "code"])


@transaction.atomic
def remove_row(row: RosterRow) -> None:
    lock(row.series)
    RosterRow.objects.filter(pk=row.pk).delete()


def forget_account(user: User) -> None:
    """Only the identifier stays, so that the organiser's marks do not silently lose a line."""
    for row in RosterRow.objects.filter(user=user):
        row.user, row.name, row.email, row.code = None, "", "", new_invite_code()
        row.save()
