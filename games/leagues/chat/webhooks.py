"""What a league's owner does to its webhook."""

from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.puzzles import current_puzzle, last_closed_number
from games.leagues.chat.services import check_address
from games.leagues.membership import lock_as_owner
from games.models import League
from games.models.leagues import Webhook
from sitekit.refusals import Conflict, TooMany
from sitekit.wording import fill

SECONDS_BETWEEN_TESTS = 10


@transaction.atomic
def set_webhook(league: League, address: str, link: str, by: User, now: datetime) -> None:
    """Saves the webhook.

    Its first message is the last closed day's if it missed that, or else that of the next day to
    close.
    """
    lock_as_owner(league, by)
    check_address(address := address.strip())
    own = Webhook.objects.filter(league=league)
    last_closed = last_closed_number(now, current_puzzle(now))
    has_missed = own.filter(Q(done_through__lt=last_closed) | Q(undelivered=last_closed)).exists()
    done_through = last_closed - 1 if has_missed else last_closed
    own.exclude(address=address).delete()
    own.filter(is_paused=True).update(
        is_paused=False, done_through=done_through, tries=0, not_before=None
    )
    fields = {"address": address, "league_link": link, "done_through": done_through}
    # Saving the same address again updates the link to the league, in case the site has moved.
    Webhook.objects.update_or_create(
        league=league, create_defaults=fields, defaults={"league_link": link}
    )


@transaction.atomic
def remove_webhook(league: League, by: User) -> None:
    lock_as_owner(league, by)
    Webhook.objects.filter(league=league).delete()


@transaction.atomic
def ask_for_test(league: League, by: User, now: datetime) -> None:
    """The scheduler sends it, so that no web thread waits for the service."""
    lock_as_owner(league, by)
    own = Webhook.objects.filter(league=league)
    if not own.exists():
        raise Conflict("no_webhook", _("Save a webhook's address first."))
    rested = own.exclude(test_asked_at__gt=now - timedelta(seconds=SECONDS_BETWEEN_TESTS))
    if not rested.update(test_asked_at=now, test_is_waiting=True):
        message = ngettext(
            "Wait {count} second between tests.",
            "Wait {count} seconds between tests.",
            SECONDS_BETWEEN_TESTS,
        )
        raise TooMany(
            "rate_limited", fill(message, count=SECONDS_BETWEEN_TESTS), SECONDS_BETWEEN_TESTS
        )
