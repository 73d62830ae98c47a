"""Changing and deleting accounts. receivers.py keeps the rest of the site in step."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from sitekit.refusals import Conflict

ADMIN_FLAGS = ("is_active", "is_staff", "is_superuser")


def set_email(user: User, address: str) -> None:
    user.email = address
    user.save(update_fields=["email"])


@transaction.atomic
def delete_accounts(users: QuerySet[User]) -> None:
    require_another_admin(users)
    users.delete()


def require_another_admin(leaving: QuerySet[User]) -> None:
    """Refuses if no admin would be left.

    Call inside a transaction: its lock stops two admins from leaving at the same time.
    """
    admins = User.objects.filter(**dict.fromkeys(ADMIN_FLAGS, True))
    everyone = set(admins.select_for_update(no_key=True).order_by("pk"))
    if everyone and everyone <= set(leaving):
        message = _("That would leave the site with no admin. Make someone else a superuser first.")
        raise Conflict("last_admin", message)
