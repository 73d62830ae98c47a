"""Checks a name and a password."""

from typing import Any

from allauth.account.auth_backends import AuthenticationBackend
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from wordlesite.accounts.usernames import accounts_named
from wordlesite.languages.choices import USERS_WITH_CHOICE


class AnySpellingBackend(AuthenticationBackend):  # type: ignore[misc]
    """Finds the account by the site's rule for names, where allauth would ask the database's."""

    def authenticate(self, request: HttpRequest | None, **credentials: Any) -> Any:
        if user := super().authenticate(request, **credentials):
            return user
        # Stops Django from checking the password again with the next backend in the settings.
        raise PermissionDenied

    def get_user(self, user_id: int) -> User | None:
        """With their language, which every page needs."""
        try:
            user = USERS_WITH_CHOICE.get(pk=user_id)
        except User.DoesNotExist:
            return None
        return user if self.user_can_authenticate(user) else None

    def _authenticate_by_username(self, username: str, password: str) -> User | None:
        accounts = accounts_named(username)
        # If two accounts' names differ only in case or encoding, an exact match picks that one
        # alone.
        exact = [account for account in accounts if account.username == username]
        for account in exact or accounts:
            if self._check_password(account, password):
                return account
        return None
