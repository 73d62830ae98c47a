"""Where this site's rules differ from allauth's defaults."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.conf import settings
from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from sitekit.languages import first_offered, offered_languages
from sitekit.rate_limits import client_address
from sitekit.refusals import Conflict, TooMany, Unavailable
from sitekit.wording import fill
from wordlesite.accounts import usernames
from wordlesite.accounts.sign_ups import may_sign_up_with_password
from wordlesite.languages.choices import choice_of_account

logger = logging.getLogger(__name__)


def too_many_attempts() -> TooMany:
    seconds = settings.ACCOUNT_LIMIT_WINDOW_SECONDS
    message = ngettext(
        "Too many attempts. Try again in {minutes} minute.",
        "Too many attempts. Try again in {minutes} minutes.",
        seconds // 60,
    )
    return TooMany("rate_limited", fill(message, minutes=seconds // 60), seconds)


class AccountAdapter(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return may_sign_up_with_password(request)

    def get_client_ip(self, request: HttpRequest) -> str:
        return client_address(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        """allauth asks for a `shallow` check when it will look for a free name by itself."""
        if shallow:
            usernames.check_spelling(username)
        else:
            usernames.check_username(username)
        return username

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        # Hashing the password is slow, so it comes before the lock.
        super().save_user(request, user, form, commit=False)
        if commit:
            with transaction.atomic():
                usernames.lock_usernames()
                if usernames.accounts_named(user.username):
                    raise Conflict("name_taken", str(usernames.NAME_TAKEN))
                user.save()
        return user

    def pre_authenticate(self, request: HttpRequest, **credentials: Any) -> None:
        try:
            super().pre_authenticate(request, **credentials)
        except ValidationError:
            raise too_many_attempts() from None

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's own key includes the Host header, so someone guessing passwords could escape the
        # lockout by changing its port.
        return usernames.folded(str(credentials.get("username", "")))

    def lift_lockout(self, request: HttpRequest, user: User) -> None:
        self._delete_login_attempts_cached_email(request, username=user.username)

    def add_message(self, request: HttpRequest, level: int, *args: Any, **kwargs: Any) -> None:
        # The game page shows no messages, so "signed in" would turn up later, out of place.
        if not args or "logged_" not in args[0]:
            super().add_message(request, level, *args, **kwargs)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        """In the account's own language, since anyone can ask for a reset link."""
        wishes = choice_of_account(context["user"]), translation.get_language()
        try:
            with translation.override(first_offered(offered_languages(), *wishes)):
                super().send_mail(template_prefix, email, context)
        except OSError:
            logger.exception("Mail could not be sent")
            raise Unavailable("mail_failed", _("The mail could not be sent. Try later.")) from None
