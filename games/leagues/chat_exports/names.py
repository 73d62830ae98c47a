"""What is kept of the name that a chat gives a person."""

import re
from collections.abc import Container
from itertools import chain, count

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from games.models import League
from games.models.outside import MAX_GUEST_NAME_LENGTH
from sitekit.names import visible_name
from solver.share_text import plain

_MAX_CHARACTERS_READ = 200
_PHONE_NUMBER = re.compile(r"[+(]{0,2}\d(?:[ ()./\u2010-\u2015\u2212-]{0,3}\d){6,}")
_DIGITS_SHOWN = 2
# What the reader of an export calls an author whose account is gone.
DELETED_ACCOUNT = gettext_noop("Deleted account")


def comparable(name: str) -> str:
    """Phones differ in how they space a name or a phone number."""
    name = " ".join(plain(name).split())
    if _PHONE_NUMBER.fullmatch(name.lstrip("~ ")):
        return re.sub(r"\D", "", name)
    return re.sub("^~ ?", "~", name)


def digest_of(league: League, key: str) -> str:
    # The salt is spelt out, since stored digests must outlast a move of this module.
    return salted_hmac("chat-name", ascii((league.pk, key)), algorithm="sha256").hexdigest()


def guest_name(name: str, taken: Container[str]) -> str:
    """With any phone number masked. `taken` has the names in use, case-folded."""
    if name == DELETED_ACCOUNT:
        name = _(DELETED_ACCOUNT)
    # WhatsApp puts a tilde before someone who is not in the phone's contacts.
    visible = visible_name(name, _MAX_CHARACTERS_READ).lstrip("~ ")
    masked = _PHONE_NUMBER.sub(_mask, visible) or pgettext("in a league", "Guest")
    endings = chain([""], (f" ({copy})" for copy in count(2)))
    choices = (masked[: MAX_GUEST_NAME_LENGTH - len(ending)].strip() + ending for ending in endings)
    return next(choice for choice in choices if choice.casefold() not in taken)


def _mask(number: re.Match[str]) -> str:
    return "•••" + re.sub(r"\D", "", number[0])[-_DIGITS_SHOWN:]
