"""Games played elsewhere that a player keeps, so that their habits cover them."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.visitors import Visitor, owner_of
from games.models import GameKind, HabitStudy, KeptGame
from games.review.habits.sources import kept_games, sources_of
from games.review.habits.upkeep import advance_study, locked_study
from sitekit.refusals import Conflict
from sitekit.wording import fill
from solver.typed_games import TypedGame

MAX_KEPT_GAMES = 1000


def is_kept(visitor: Visitor, game: TypedGame, list_key: str) -> bool:
    same = kept_games(visitor).filter(**_identity(game, list_key))
    return same.filter(hard_mode=game.hard_mode).exists()


def was_played_here(visitor: Visitor, game: TypedGame, list_key: str) -> bool:
    """Whether the habits cover it already, as a daily or a practice game."""
    sources, identity = sources_of(visitor), _identity(game, list_key)
    daily = sources[GameKind.DAILY].games.filter(
        guesses=identity["guesses"], puzzle__answer=game.answer, puzzle__word_list=list_key
    )
    return daily.exists() or sources[GameKind.PRACTICE].games.filter(**identity).exists()


@transaction.atomic
def keep_game(visitor: Visitor, game: TypedGame, list_key: str, now: datetime) -> bool:
    """False if it was kept already. Keeping it in the other mode corrects the mode."""
    locked_study(visitor, now)
    if is_kept(visitor, game, list_key):
        return False
    if was_played_here(visitor, game, list_key):
        raise Conflict(
            "played_here", _("You played this game here, so your habits cover it already.")
        )
    identity = _identity(game, list_key)
    # A new row and not an update, because a study knows its games by their ids.
    replaced, _by_model = kept_games(visitor).filter(**identity).delete()
    if not replaced and kept_games(visitor).count() >= MAX_KEPT_GAMES:
        message = ngettext(
            "You can keep {count:,} game. Remove one to make room for this.",
            "You can keep {count:,} games. Remove one to make room for this.",
            MAX_KEPT_GAMES,
        )
        raise Conflict("too_many_kept", fill(message, count=MAX_KEPT_GAMES))
    KeptGame.objects.create(**owner_of(visitor), **identity, hard_mode=game.hard_mode, kept_at=now)
    return True


def remove_kept_game(visitor: Visitor, kept_id: int, now: datetime) -> bool:
    """False if the visitor has no such game, as after a second click."""
    if not kept_games(visitor).filter(pk=kept_id).delete()[0]:
        return False
    # The study's copy goes at once too.
    advance_study(visitor, now, seconds=0)
    return True


@transaction.atomic
def adopt_kept_games(user: User, key: UUID) -> None:
    """All are taken, even past the cap, so that signing in loses none."""
    fields = {name: OuterRef(name) for name in ("word_list", "guesses", "answer")}
    browsers = KeptGame.objects.filter(visitor_key=key)
    browsers.filter(Exists(KeptGame.objects.filter(user=user, **fields))).delete()
    browsers.update(user=user, visitor_key=None)
    HabitStudy.objects.filter(visitor_key=key).delete()


def kept_games_of(user: User) -> list[dict[str, Any]]:
    """For the download of a person's data."""
    return [
        {
            "word_list": game.word_list.name,
            "score": game.score,
            "answer": game.answer,
            "rows": [{"word": word, "feedback": colours} for word, colours in game.history],
            "hard_mode": game.hard_mode,
            "kept_at": game.kept_at,
        }
        for game in KeptGame.objects.filter(user=user).select_related("word_list").order_by("pk")
    ]


def _identity(game: TypedGame, list_key: str) -> dict[str, str]:
    return {"word_list_id": list_key, "guesses": ",".join(game.guesses), "answer": game.answer}
