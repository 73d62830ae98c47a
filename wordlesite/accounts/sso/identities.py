"""Ties accounts to the provider's subjects. Nothing else, not even an address, opens one."""

from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.utils.translation import gettext as _

from sitekit.refusals import Conflict, Forbidden
from wordlesite.accounts.sign_ups import sign_ups_are_open
from wordlesite.accounts.sso.names import free_name, wanted_name
from wordlesite.accounts.sso.provider import Identity
from wordlesite.accounts.usernames import lock_usernames
from wordlesite.accounts.ways_in import can_use_password, connections, is_connected, issuer

MAX_ADDRESS_CHARACTERS = 254


def owner_of(identity: Identity) -> User | None:
    connection = connections().filter(uid=identity.subject).select_related("user").first()
    return connection.user if connection else None


@transaction.atomic
def find_or_make_account(identity: Identity) -> tuple[User, bool]:
    """The account, and whether it is new."""
    # The lock also keeps two first sign-ins of one person from making two accounts.
    lock_usernames()
    if user := owner_of(identity):
        return user, False
    if not sign_ups_are_open():
        raise Forbidden("sign_ups_closed", _("You have no account here, and sign-ups are closed."))
    user = User.objects.create_user(free_name(wanted_name(identity.claims)), _address(identity))
    _tie(user, identity)
    return user, True


@transaction.atomic
def connect(user: User, identity: Identity) -> None:
    lock_usernames()
    if (owner := owner_of(identity)) == user:
        return
    if owner:
        message = _(
            "That sign-in already opens another account here. "
            "To use it for this one, first sign in with it and delete the other."
        )
        raise Conflict("connected_elsewhere", message)
    if is_connected(user):
        raise Conflict("already_connected", _("This account is connected to another sign-in."))
    _tie(user, identity)


def disconnect(user: User) -> None:
    if not can_use_password(user):
        raise Conflict("only_way_in", _("This is your only way to sign in, so it stays connected."))
    connections().filter(user=user).delete()


def connections_of(user: User) -> list[dict[str, Any]]:
    """For the download of one's data. It includes those of earlier providers."""
    return [
        {"provider": row.provider, "subject": row.uid, "connected_at": row.date_joined}
        for row in SocialAccount.objects.filter(user=user).order_by("pk")
    ]


def _tie(user: User, identity: Identity) -> None:
    SocialAccount.objects.create(user=user, provider=issuer(), uid=identity.subject)


def _address(identity: Identity) -> str:
    """Empty unless verified and free, since whoever reads its mail can reset the password."""
    address = str(identity.claims.get("email"))
    try:
        validate_email(address)
    except ValidationError:
        return ""
    is_verified = identity.claims.get("email_verified") in (True, "true")
    is_free = not User.objects.filter(email__iexact=address).exists()
    return address if is_verified and is_free and len(address) <= MAX_ADDRESS_CHARACTERS else ""
