"""Whether new accounts can be made."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest

from wordlesite.accounts.models import SignUpSwitch


def sign_ups_are_open() -> bool:
    return settings.SIGNUPS_OPEN and not SignUpSwitch.objects.filter(is_open=False).exists()


def template_context(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    """Passes the function uncalled, so that only a page that offers sign-up makes the query."""
    return {"sign_ups_open": sign_ups_are_open}
