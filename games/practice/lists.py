"""Which word lists can be practised: the daily one, and those that an admin offers."""

from datetime import datetime

from django.db.models import Q
from django.utils.translation import gettext as _

from games.daily import days
from games.daily.puzzles import list_key_on
from games.models import PracticeList
from sitekit.refusals import Refusal
from sitekit.wording import fill
from wordlists.models import StoredList


def offered_lists(now: datetime) -> list[StoredList]:
    """The daily list first, and the others by name."""
    daily = list_key_on(days.today(now))
    offered = StoredList.objects.filter(Q(pk=daily) | Q(practice_offer__isnull=False))
    return sorted(offered, key=lambda stored: stored.key != daily)


def offered_key(name: str | None, now: datetime) -> str:
    """The key of the offered list with this name. With no name, the daily list's."""
    if not name:
        return list_key_on(days.today(now))
    keys = {stored.name: stored.key for stored in offered_lists(now)}
    if name not in keys:
        message = _("That list is not offered for practice. Choose from: {names}.")
        raise Refusal("list_not_offered", fill(message, names=", ".join(keys)))
    return keys[name]


def offer_for_practice(stored: StoredList) -> None:
    PracticeList.objects.get_or_create(word_list=stored)


def withdraw_from_practice(stored: StoredList) -> None:
    """Games and challenges that were begun on it can still be played."""
    PracticeList.objects.filter(word_list=stored).delete()
