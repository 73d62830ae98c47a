"""Finding a visitor's game of a puzzle."""

from datetime import datetime
from typing import Any

from django.db import connection, models
from django.utils.translation import gettext as _

from games.daily import days
from games.daily.puzzles import released_puzzle
from games.daily.visitors import Visitor
from games.models import Game, Puzzle
from sitekit.refusals import Forbidden

# Written out because every guess runs it, and building it with the ORM took a third of a guess.
_PUZZLE_PLAYER_AND_GAME = """
    SELECT game.*, puzzle.date, puzzle.answer, puzzle.word_list_id, puzzle.chosen, puzzle.note,
        player.id AS stored_player_id
    FROM games_puzzle AS puzzle
    LEFT JOIN games_player AS player ON {is_the_visitor}
    LEFT JOIN games_game AS game ON game.player_id = player.id AND game.puzzle_id = puzzle.number
    WHERE puzzle.number = %s
"""
_FOR_ACCOUNT = _PUZZLE_PLAYER_AND_GAME.format(is_the_visitor="player.user_id = %s")
_FOR_BROWSER = _PUZZLE_PLAYER_AND_GAME.format(
    is_the_visitor="player.id = %s AND player.user_id IS NULL"
)
_KEY = models.UUIDField()
_LARGEST_NUMBER = models.BigIntegerField.MAX_BIGINT


def game_of(visitor: Visitor, number: int | None, now: datetime) -> Game:
    """The visitor's game of a released puzzle, or of today's.

    Before the first guess it is unsaved and has no rows. It has its puzzle, but of its player only
    the id, which is None until the visitor has played anything.
    """
    game = _read(visitor, number) if number and number <= _LARGEST_NUMBER else None
    if game is None or game.puzzle.date > days.today(now):
        game = _read(visitor, released_puzzle(number, now).number)
    assert game is not None
    return game


def finished_game(visitor: Visitor, number: int, now: datetime) -> Game:
    """The gate before anything that would give this puzzle's answer away."""
    game = game_of(visitor, number, now)
    if not game.is_finished:
        raise Forbidden(
            "not_finished", _("Finish this puzzle first: this would give its word away.")
        )
    return game


def _read(visitor: Visitor, number: int) -> Game | None:
    if visitor.user:
        query, who = _FOR_ACCOUNT, visitor.user.pk
    else:
        query, who = _FOR_BROWSER, _KEY.get_db_prep_value(visitor.key, connection)
    row: Any = next(iter(Game.objects.raw(query, [who, number])), None)
    if row is None:
        return None
    game: Game = row if row.pk else Game(player_id=_KEY.to_python(row.stored_player_id))
    game.puzzle = Puzzle(
        number=number,
        date=row.date,
        answer=row.answer,
        word_list_id=row.word_list_id,
        chosen=bool(row.chosen),
        note=row.note,
    )
    return game
