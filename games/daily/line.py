"""The line above the board: how many have finished a puzzle, and their average."""

from dataclasses import dataclass

from django.core.cache import cache
from django.db import transaction

from games.models import Puzzle, Tally
from sitekit.cache_tokens import CacheToken

CACHE_SECONDS = 20


@dataclass(frozen=True)
class Line:
    played: int
    average: float | None


def fresh_line(puzzle: Puzzle) -> Line:
    tally = Tally.objects.get(puzzle=puzzle)
    return Line(tally.played, tally.average)


def cached_line(puzzle: Puzzle) -> Line:
    """The token is taken before the tally is read, or a slow reader could undo a finish."""
    token, line_key = _token_of(puzzle), f"line:{puzzle.date}"
    found = cache.get_many([token.key, line_key])
    current = found.get(token.key) or token.replace()
    cached_under, *figures = found.get(line_key, [None])
    if cached_under == current:
        return Line(*figures)
    line = fresh_line(puzzle)
    cache.set(line_key, [current, line.played, line.average], CACHE_SECONDS)
    return line


def drop_line_on_commit(puzzle: Puzzle) -> None:
    _token_of(puzzle).replace_on_commit()


def drop_lines_on_commit(puzzle_numbers: list[int]) -> None:
    """In one request to the cache. A reader who finds no token makes a new one."""

    def drop() -> None:
        puzzles = Puzzle.objects.filter(pk__in=puzzle_numbers)
        cache.delete_many([_token_of(puzzle).key for puzzle in puzzles])

    if puzzle_numbers:
        transaction.on_commit(drop)


def _token_of(puzzle: Puzzle) -> CacheToken:
    return CacheToken(f"line-token:{puzzle.date}", cache.default_timeout)
