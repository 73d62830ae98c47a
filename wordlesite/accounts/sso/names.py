"""A public name for a new account, from what the provider calls its owner."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import chain, count

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from sitekit.names import visible_name
from wordlesite.accounts.usernames import MAX_USERNAME_CHARACTERS, check_username

NAME_CLAIMS = ("preferred_username", "nickname", "name", "given_name")
FALLBACK_NAME = "player"
_MAX_CLAIM_CHARACTERS = 256


def wanted_name(claims: Mapping[str, object]) -> str:
    names = (_as_username(claims.get(claim)) for claim in NAME_CLAIMS)
    return next(filter(None, names), FALLBACK_NAME)


def free_name(wanted: str) -> str:
    """With a number after it if it is taken or reserved. Call it under `lock_usernames`."""
    # Past 9 it jumps ahead, so that a name that hundreds want does not cost hundreds of queries.
    numbers = chain(["", *range(2, 10)], count(User.objects.count() + 10))
    names = (f"{wanted[: MAX_USERNAME_CHARACTERS - len(str(n))]}{n}" for n in numbers)
    return next(filter(_is_free, names))


def _as_username(claim: object) -> str:
    """Empty for an e-mail address, a phone number, or a name that could only be misspelt."""
    if not isinstance(claim, str):
        return ""
    text = unicodedata.normalize("NFKC", visible_name(claim, _MAX_CLAIM_CHARACTERS))
    # A username cannot hold marks, such as Devanagari's vowels.
    if "@" in text or any(unicodedata.category(each).startswith("M") for each in text):
        return ""
    words = re.findall(r"[\w-]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", text))
    name = ".".join(words)[:MAX_USERNAME_CHARACTERS].rstrip(".")
    has_a_letter = any(each.isalpha() and visible_name(each, 1) for each in name)
    return unicodedata.normalize("NFKC", name) if has_a_letter else ""


def _is_free(name: str) -> bool:
    try:
        check_username(name)
    except ValidationError:
        return False
    return True
