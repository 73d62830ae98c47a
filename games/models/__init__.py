from games.chat.models import Webhook
from games.models.games import BaseGame, Game, GameQuerySet, Status
from games.models.leagues import League, Membership, MonthRoster
from games.models.players import Player, RolledUpTotals
from games.models.puzzles import BlockedWord, Puzzle, Statistics, Tally
from games.models.rollup import RolledUpDay, RollUp
from games.practice.models import Challenge, PracticeGame
from games.review.crowd.models import CrowdDay, CrowdGame, CrowdPosition

__all__ = [
    "BaseGame",
    "BlockedWord",
    "Challenge",
    "CrowdDay",
    "CrowdGame",
    "CrowdPosition",
    "Game",
    "GameQuerySet",
    "League",
    "Membership",
    "MonthRoster",
    "Player",
    "PracticeGame",
    "Puzzle",
    "RollUp",
    "RolledUpDay",
    "RolledUpTotals",
    "Statistics",
    "Status",
    "Tally",
    "Webhook",
]
