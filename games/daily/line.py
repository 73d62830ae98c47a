"""The line above the board: how many have finished a puzzle, and their average."""

import secrets
from dataclasses import dataclass
from functools import partial

from django.core.cache import cache
from django.db import transaction

from games.models import Puzzle, Tally

CACHE_SECONDS = 20


@dataclass(frozen=True)
class Line:
    played: int
    average: float | None


def fresh_line(puzzle: Puzzle) -> Line:
    tally = Tally.objects.get(puzzle=puzzle)
    return Line(tally.played, tally.average)


def cached_line(puzzle: Puzzle) -> Line:
    """A cached line holds only while its token is the current one.

    The token is taken before the tally is read. So a slow reader stores its figure under a token
    that a finish has since replaced, and nobody is served it.
    """
    token_key, line_key = _keys(puzzle)
    found = cache.get_many([token_key, line_key])
    token = found.get(token_key) or _replace_token(puzzle)
    cached_token, *figures = found.get(line_key, [None])
    if cached_token == token:
        return Line(*figures)
    line = fresh_line(puzzle)
    cache.set(line_key, [token, line.played, line.average], CACHE_SECONDS)
    return line


def drop_line_on_commit(puzzle: Puzzle) -> None:
    transaction.on_commit(partial(_replace_token, puzzle))


def drop_lines_on_commit(puzzle_numbers: list[int]) -> None:
    """In one request to the cache. A reader who finds no token makes a new one."""

    def drop() -> None:
        puzzles = Puzzle.objects.filter(pk__in=puzzle_numbers)
        cache.delete_many([_keys(puzzle)[0] for puzzle in puzzles])

    if puzzle_numbers:
        transaction.on_commit(drop)


def _replace_token(puzzle: Puzzle) -> str:
    token = secrets.token_hex(8)
    cache.set(_keys(puzzle)[0], token)
    return token


def _keys(puzzle: Puzzle) -> tuple[str, str]:
    return f"line-token:{puzzle.date}", f"line:{puzzle.date}"
