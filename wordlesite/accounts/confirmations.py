"""Where others would type their password, an account without one signs in at the provider again."""

import time
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse

from sitekit.users import signed_in_user
from wordlesite.accounts.ways_in import View, has_only_the_provider

CONFIRMED_FOR_MINUTES = 10
_CONFIRMED_AT = "confirmed_at"


def note_confirmation(request: HttpRequest) -> None:
    request.session[_CONFIRMED_AT] = time.time()


def is_confirmed(request: HttpRequest) -> bool:
    return bool(time.time() - request.session.get(_CONFIRMED_AT, 0) < CONFIRMED_FOR_MINUTES * 60)


def must_confirm(request: HttpRequest) -> bool:
    return has_only_the_provider(signed_in_user(request)) and not is_confirmed(request)


def ask_to_confirm(then: str) -> HttpResponse:
    return redirect_to_login(then, "sso_confirm")


def needs_confirmation(view: View) -> View:
    """For a page that a signed-in user opens."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if must_confirm(request):
            return ask_to_confirm(then=request.path)
        return view(request, *args, **kwargs)

    return guarded
