"""Which of a visitor's games their habits cover."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, QuerySet, Sum

from games.daily.visitors import Visitor, owner_of
from games.models import Game, GameKind, KeptGame, PracticeGame, StudiedGame
from games.practice.visibility import own_games


@dataclass(frozen=True)
class Source:
    kind: GameKind
    games: QuerySet[Any]
    time_field: str

    def mark(self) -> list[int]:
        """The number of games and the sum of their ids, which change when the set does.

        A study compares this with its own. So it follows finishes, exclusions, deletions and
        adoptions, and none of those has to tell it.
        """
        mark = self.games.aggregate(games=Count("pk"), ids=Sum("pk"))
        return [mark["games"], int(mark["ids"] or 0)]


def kept_games(visitor: Visitor) -> QuerySet[KeptGame]:
    return KeptGame.objects.filter(**owner_of(visitor))


def sources_of(visitor: Visitor) -> dict[str, Source]:
    daily = visitor.games().included().finished().select_related("puzzle")
    practice = own_games(visitor).filter(counts=True, score__isnull=False)
    sources = (
        Source(GameKind.DAILY, daily, "finished_at"),
        Source(GameKind.PRACTICE, practice, "finished_at"),
        Source(GameKind.KEPT, kept_games(visitor), "kept_at"),
    )
    return {source.kind: source for source in sources}


def copy_of(game: Game | PracticeGame | KeptGame, source: Source) -> StudiedGame:
    """A game of any kind in one shape, unsaved and with no figures yet."""
    drawn = game.puzzle if isinstance(game, Game) else game
    assert game.score is not None
    return StudiedGame(
        kind=source.kind,
        game_id=game.pk,
        played_at=getattr(game, source.time_field),
        word_list_id=drawn.word_list_id,
        guesses=game.guesses,
        answer=drawn.answer,
        hard_mode=game.hard_mode,
        opener=game.words[0],
        score=game.score,
    )
