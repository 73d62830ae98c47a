from games.chat.models import Webhook
from games.models.games import Game, GameQuerySet, Status
from games.models.leagues import League, Membership
from games.models.players import Player, RolledUpTotals
from games.models.puzzles import BlockedWord, Puzzle, Statistics, Tally
from games.models.rollup import RolledUpDay, RollUp

__all__ = [
    "BlockedWord",
    "Game",
    "GameQuerySet",
    "League",
    "Membership",
    "Player",
    "Puzzle",
    "RollUp",
    "RolledUpDay",
    "RolledUpTotals",
    "Statistics",
    "Status",
    "Tally",
    "Webhook",
]
