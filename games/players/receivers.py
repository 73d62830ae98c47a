"""A browser's games go to the account that is made or signed in to there."""

from uuid import UUID

from allauth.account.signals import user_signed_up
from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext

from games.daily import days
from games.daily.notices import tell_at_the_board
from games.daily.visitors import Visitor, cookie_key
from games.players.adoption import adopt_games, browser_adopted, unranked_under_way
from games.players.brought.keeping import adopt_record, brought_by
from sitekit.wording import fill


@receiver(user_signed_up)
def adopt_at_sign_up(request: HttpRequest, user: User, **_: object) -> None:
    if key := cookie_key(request):
        adopt_games(user, key, ranked_day=days.today(timezone.now()))


@receiver(user_logged_in)
def adopt_at_sign_in(request: HttpRequest, user: User, **_: object) -> None:
    if key := cookie_key(request):
        for clash in adopt_games(user, key):
            tell_at_the_board(request, str(clash))
        if brought_by(Visitor(key)):
            tell_at_the_board(
                request,
                gettext(
                    "Your account already has a brought record, so it did not take the one that "
                    "was saved signed out. You can correct the account's on your statistics page."
                ),
            )
    for number in unranked_under_way(user, timezone.now()):
        unranked = gettext(
            "Puzzle {number:,} was begun signed out, so it will not be ranked on leaderboards. "
            "It still counts for your statistics and streak."
        )
        tell_at_the_board(request, fill(unranked, number=number))


@receiver(browser_adopted)
def adopt_brought_record(user: User, key: UUID, **_: object) -> None:
    adopt_record(user, key)
