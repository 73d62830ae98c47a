"""A person's own choice of language, kept with their account and in their browser."""

from contextlib import suppress
from typing import cast

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import Error as DatabaseError
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from wordlesite.languages.models import LanguageChoice

# For finding the user of a request. With `select_related`, every guess cost 4% more.
USERS_WITH_CHOICE = User.objects.annotate(chosen_language=F("language_choice__code"))


def choice_of_account(user: User | AnonymousUser) -> str | None:
    """Empty for "Automatic", and None if it has never chosen."""
    if hasattr(user, "chosen_language"):
        return cast(str | None, user.chosen_language)
    choice = getattr(user, "language_choice", None)
    return choice.code if choice else None


def choice_of_browser(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")


def choice_of_reader(request: HttpRequest) -> str:
    """An account's choice, even "Automatic", comes before one that is left in this browser."""
    # With the database away, the page that says so still needs a language.
    with suppress(DatabaseError):
        if (choice := choice_of_account(request.user)) is not None:
            return choice
    return choice_of_browser(request)


def keep_with_account(user: User, code: str) -> None:
    LanguageChoice.objects.update_or_create(user=user, defaults={"code": code})


def keep_in_browser(response: HttpResponse, code: str) -> None:
    """An empty code forgets the choice."""
    if not code:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
        return
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        code,
        max_age=settings.LANGUAGE_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
