from allauth.account.signals import user_signed_up
from django.conf import settings
from django.contrib.auth.models import User
from django.dispatch import receiver
from django.http import HttpRequest

from wordlesite.languages.choices import choice_of_browser, keep_with_account


@receiver(user_signed_up)
def keep_the_browsers_choice(request: HttpRequest, user: User, **_: object) -> None:
    """Not at a sign-in, where the choice may be that of someone who shares the computer."""
    if (code := choice_of_browser(request)) in dict(settings.LANGUAGES):
        keep_with_account(user, code)
