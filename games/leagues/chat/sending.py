"""Sending what is due. A message is marked before it goes, so a restart can never repeat it.

Each mark is one statement, so no transaction or lock is held while a service is waited for.
"""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.daily.puzzles import current_puzzle, last_closed_number
from games.leagues.chat.messages import day_message, trial_message
from games.leagues.chat.services import Undelivered, WebhookGone, post
from games.models import Puzzle
from games.models.leagues import Webhook

logger = logging.getLogger(__name__)

# After each failed try but the last.
RETRY_SECONDS = (60, 300, 1800)
_THREADS = 4


class ChatSender:
    """The scheduler's chore. Its threads do the waiting, so a slow service holds up nothing."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(_THREADS)
        self._errands: dict[int, Future[None]] = {}

    def __call__(self) -> None:
        self._errands = {pk: errand for pk, errand in self._errands.items() if not errand.done()}
        due = webhooks_due(timezone.now()).exclude(pk__in=self._errands)
        for pk in due.values_list("pk", flat=True)[: _THREADS - len(self._errands)]:
            self._errands[pk] = self._threads.submit(_errand, pk)


def _errand(league_id: int) -> None:
    try:
        send_what_is_due(league_id, timezone.now())
    except Exception:
        logger.exception("The message for league %s could not be made.", league_id)
    finally:
        connection.close()


def webhooks_due(now: datetime) -> QuerySet[Webhook]:
    if not Webhook.objects.exists():
        return Webhook.objects.none()
    last_closed = last_closed_number(now, current_puzzle(now))
    due = Webhook.objects.filter(Q(test_is_waiting=True) | _owed(last_closed, now))
    # Those that failed most recently go last, so that slow webhooks do not hold up working ones.
    return due.order_by(F("failed_at").asc(nulls_first=True), "-test_is_waiting", "pk")


def send_what_is_due(league_id: int, now: datetime) -> None:
    """Of days that closed while the site was down, only the last is sent."""
    webhook = Webhook.objects.select_related("league").filter(pk=league_id).first()
    if webhook is None:
        return
    row = Webhook.objects.filter(pk=league_id, address=webhook.address)
    if row.filter(test_is_waiting=True).update(test_is_waiting=False):
        _deliver(row, webhook, trial_message(webhook), now)
    number = last_closed_number(now, current_puzzle(now))
    if not row.filter(_owed(number, now)).exists():
        return
    text = day_message(webhook, Puzzle.objects.get(number=number), now)
    unclaimed = row.filter(_owed(number, now), tries=webhook.tries)
    if not unclaimed.update(done_through=number, undelivered=number, tries=0):
        return
    wait = _deliver(row, webhook, text, now, undelivered=None)
    if wait is not None and webhook.tries < len(RETRY_SECONDS):
        later = now + timedelta(seconds=max(wait, RETRY_SECONDS[webhook.tries]))
        row.update(done_through=number - 1, tries=webhook.tries + 1, not_before=later)


def _deliver(
    row: QuerySet[Webhook], webhook: Webhook, text: str, now: datetime, **once_delivered: object
) -> float | None:
    """Posts the text.

    Returns the seconds to wait before a retry, or None if none should be made.
    """
    try:
        post(webhook.address, text, webhook.league_link)
    except Undelivered as failure:
        row.update(failed_at=now, failure=str(failure), is_paused=isinstance(failure, WebhookGone))
        return failure.retry_after_seconds
    row.update(delivered_at=now, is_paused=False, **once_delivered)
    return None


def _owed(number: int, now: datetime) -> Q:
    if number < 1:
        return Q(pk__in=[])
    has_rested = Q(not_before=None) | Q(not_before__lte=now)
    return Q(done_through__lt=number, is_paused=False) & has_rested
