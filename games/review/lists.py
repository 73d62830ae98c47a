"""Which word list the explorer works on, and how its address says so."""

from datetime import datetime

from games import days
from games.puzzles import list_key_on
from sitekit.refusals import NotFound
from solver.rules import quoted
from wordlists.models import ORIGINAL_KEY, StoredList
from wordlists.storing import as_name


def explored_list(name: str, now: datetime) -> StoredList:
    """The list of that name, or with no name the daily one."""
    if not name:
        return StoredList.objects.get(key=list_key_on(days.today(now)))
    # PostgreSQL refuses to look for text with a NUL in it.
    if name.isprintable() and (stored := StoredList.objects.filter(name=as_name(name)).first()):
        return stored
    raise NotFound("unknown_list", f"This site has no word list named {quoted(name)}.")


def name_in_links(stored: StoredList, now: datetime) -> str:
    """Links name their list, to outlast a switch, unless the site is still on the original."""
    goes_unsaid = stored.is_original and list_key_on(days.today(now)) == ORIGINAL_KEY
    return "" if goes_unsaid else stored.name
