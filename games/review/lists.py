"""Which word list the explorer or a review works on, and how its address says so."""

from datetime import datetime

from django.http import QueryDict
from django.utils.translation import gettext as _

from games.daily import days
from games.daily.puzzles import list_key_on
from sitekit.names import as_slug
from sitekit.refusals import NotFound
from sitekit.text import printable
from sitekit.wording import fill, isolate
from solver.rules import cut_short
from wordlists.models import ORIGINAL_KEY, StoredList

_PARAMETERS_WITH_WORDS = ("row", "try", "words")


def explored_list(name: str, now: datetime) -> StoredList:
    """The list of that name, or with no name the daily one."""
    if not name:
        return StoredList.objects.get(key=list_key_on(days.today(now)))
    if stored := StoredList.objects.filter(name=as_slug(printable(name))).first():
        return stored
    message = _("This site has no word list named “{name}”.")
    raise NotFound("unknown_list", fill(message, name=isolate(cut_short(name))))


def list_of_page(query: QueryDict, now: datetime) -> StoredList:
    return explored_list(query.get("list") or (ORIGINAL_KEY if _is_old_link(query) else ""), now)


def list_choices() -> list[str]:
    """The names for a page to offer. A site with one list offers none."""
    names = list(StoredList.objects.values_list("name", flat=True))
    return names if len(names) > 1 else []


def _is_old_link(query: QueryDict) -> bool:
    """Whether a link that names no list is from an earlier release, and so means the original list.

    One with letters outside ASCII cannot be: someone wrote it by hand.
    """
    text = "".join(value for name in _PARAMETERS_WITH_WORDS for value in query.getlist(name))
    return "game" in query or (bool(text) and "".join(filter(str.isalpha, text)).isascii())
