"""Storing, finding and removing a visitor's brought record."""

from datetime import date, datetime
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.daily import days
from games.daily.visitors import Visitor, owner_of
from games.models import BroughtRecord
from games.models.records import WIN_COLUMNS
from games.players.brought.figures import Figures, require_agreement
from sitekit.refusals import Refusal


def brought_by(visitor: Visitor) -> BroughtRecord | None:
    return _rows_of(visitor).first()


def bring_record(visitor: Visitor, figures: Figures, as_of: date, now: datetime) -> BroughtRecord:
    """It takes the place of any earlier one."""
    require_agreement(figures)
    if as_of > days.today(now):
        raise Refusal("future_date", _("The date of the figures cannot be later than today."))
    values = {
        "played": figures.played,
        **dict(zip(WIN_COLUMNS, figures.wins, strict=True)),
        "current_streak": figures.current_streak,
        "best_streak": figures.best_streak,
        "as_of": as_of,
    }
    return BroughtRecord.objects.update_or_create(**owner_of(visitor), defaults=values)[0]


def remove_record(visitor: Visitor) -> bool:
    """False if there was none."""
    return bool(_rows_of(visitor).delete()[0])


def adopt_record(user: User, key: UUID) -> None:
    """If the account has one already, the browser keeps its own."""
    if not BroughtRecord.objects.filter(user=user).exists():
        _rows_of(Visitor(key)).update(user=user, visitor_key=None)


def _rows_of(visitor: Visitor) -> QuerySet[BroughtRecord]:
    return BroughtRecord.objects.filter(**owner_of(visitor))
