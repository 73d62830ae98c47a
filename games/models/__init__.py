from games.models.games import Game, GameQuerySet, Status
from games.models.leagues import League, Membership
from games.models.players import Player, RolledUpTotals
from games.models.puzzles import BlockedWord, Puzzle, Statistics, Tally

__all__ = [
    "BlockedWord",
    "Game",
    "GameQuerySet",
    "League",
    "Membership",
    "Player",
    "Puzzle",
    "RolledUpTotals",
    "Statistics",
    "Status",
    "Tally",
]
