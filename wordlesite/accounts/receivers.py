"""What follows a change to an account, whether a page, the admin or a command made it."""

from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.account.signals import password_changed, password_reset
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models.signals import post_save, pre_delete, pre_save
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.translation import ngettext

from sitekit.wording import fill
from wordlesite.accounts import admin_log


@receiver(pre_save, sender=User)
def lower_address(instance: User, **_: object) -> None:
    # allauth looks addresses up in lower case.
    instance.email = instance.email.lower()


@receiver(post_save, sender=User)
def drop_old_addresses(instance: User, update_fields: frozenset[str] | None, **_: object) -> None:
    """`User.email` is the address. allauth's copy of an earlier one would still get reset links."""
    if update_fields is None or "email" in update_fields:
        EmailAddress.objects.filter(user=instance).exclude(email=instance.email).delete()


@receiver([password_changed, password_reset])
def after_new_password(request: HttpRequest, user: User, **_: object) -> None:
    get_adapter().lift_lockout(request, user)
    if count := user.api_tokens.count():
        message = ngettext(
            "An API token still works for this account. "
            "If someone else may have had the password, revoke tokens on the account page.",
            "{count} API tokens still work for this account. "
            "If someone else may have had the password, revoke tokens on the account page.",
            count,
        )
        messages.warning(request, fill(message, count=count))


@receiver(pre_delete, sender=User)
def keep_the_admin_log(instance: User, **_: object) -> None:
    admin_log.hand_over_actions(instance)
    admin_log.forget_name(instance)
