"""Practice games played signed out: an account adopts them, or they are deleted when old."""

from datetime import datetime, timedelta
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from games.models import Challenge, PracticeGame

ANONYMOUS_LIFETIME = timedelta(days=30)


@transaction.atomic
def adopt_practice_games(user: User, key: UUID) -> None:
    """Gives the browser's practice games to the account.

    If both played one challenge, the game that finished first stays in it, and the other becomes
    ordinary practice.
    """
    browsers = PracticeGame.objects.filter(visitor_key=key)
    accounts = PracticeGame.objects.filter(user=user)
    for own in accounts.filter(challenge__in=browsers.values("challenge")):
        pair = [own, *browsers.filter(challenge=own.challenge_id)]
        for later in sorted(pair, key=_order_of_finishing)[1:]:
            PracticeGame.objects.filter(pk=later.pk).update(challenge=None)
    browsers.update(user=user, visitor_key=None)


def clear_old_practice(now: datetime) -> None:
    """Deletes old anonymous games, and then old challenges that have no games left."""
    cutoff = now - ANONYMOUS_LIFETIME
    PracticeGame.objects.filter(user=None, started_at__lt=cutoff).delete()
    Challenge.objects.filter(games=None, created_at__lt=cutoff).delete()


def _order_of_finishing(game: PracticeGame) -> tuple[bool, datetime]:
    return not game.is_finished, game.finished_at or game.started_at
