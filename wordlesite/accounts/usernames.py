"""One rule for accounts' names, on every path and both databases.

Names that differ only in case or in how their letters are encoded are the same name. Some sites
already hold such pairs, so this cannot be a database constraint, and both must still sign in.
"""

import unicodedata

from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from sitekit.names import visible_name
from sitekit.wording import fill
from wordlesite.accounts.models import SignUpSwitch

MAX_USERNAME_CHARACTERS = 24
NAME_TAKEN = gettext_lazy("A user with that username already exists.")
_OUTSIDE_ASCII = r"[^ -~]"


def folded(name: str) -> str:
    """Equal for any two spellings of one name."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def accounts_named(name: str) -> list[User]:
    # The databases agree about case only within ASCII, so all other names are compared here.
    wanted = folded(name)
    possible = User.objects.filter(Q(username__iexact=wanted) | Q(username__regex=_OUTSIDE_ASCII))
    ids = [pk for pk, other in possible.values_list("pk", "username") if folded(other) == wanted]
    return list(User.objects.filter(pk__in=ids).order_by("pk"))


def check_spelling(name: str) -> None:
    if len(name) > MAX_USERNAME_CHARACTERS:
        most = MAX_USERNAME_CHARACTERS
        message = ngettext(
            "Use at most {count} character.", "Use at most {count} characters.", most
        )
        raise ValidationError(fill(message, count=most))
    User.username_validator(name)
    if not visible_name(name, MAX_USERNAME_CHARACTERS):
        raise ValidationError(_("Use a name that can be seen."))
    if folded(name) in map(folded, settings.ACCOUNT_USERNAME_BLACKLIST):
        raise ValidationError(_("The site keeps that name for itself. Choose another."))


def check_username(name: str, owner: User | None = None) -> None:
    """Refuses a name that is invalid, or that an account other than `owner` has."""
    check_spelling(name)
    if any(account != owner for account in accounts_named(name)):
        raise ValidationError(NAME_TAKEN)


def lock_usernames() -> None:
    """Until the transaction ends, nobody else can take a name that was found to be free."""
    SignUpSwitch.objects.select_for_update().get_or_create(pk=1)
