"""Handing a browser's anonymous games to the account that signs in there."""

from datetime import date
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction

from games.models import Player
from games.tallies import rebuild_tallies
from games.visitors import Visitor


@transaction.atomic
def adopt_games(user: User, key: UUID, ranked_day: date | None = None) -> None:
    """Adopted games stay off the leaderboards, or people would sign in only on good days.

    A new account has no bad days to hide, so sign-up passes today as `ranked_day`.
    """
    browser = Visitor(key)
    anonymous = browser.players().select_for_update(no_key=True).first()
    if anonymous is None:
        return
    account, _ = Player.objects.get_or_create(user=user)
    games = anonymous.games.all()

    played_twice = games.filter(puzzle__in=account.games.values("puzzle"))
    to_recount = list(
        (games if account.excluded else played_twice).values_list("puzzle", flat=True)
    )
    played_twice.delete()
    if anonymous.excluded:
        games.update(excluded=True)
    if ranked_day:
        games.filter(puzzle__date=ranked_day).update(ranked=True)
    games.update(player=account)
    rebuild_tallies(to_recount)
