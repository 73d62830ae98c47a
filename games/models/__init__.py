from games.models.chat_imports import ChatImport, ChatName, UnclearResult
from games.models.crowd import CrowdDay, CrowdGame, CrowdPosition
from games.models.games import BaseGame, Game, GameQuerySet, Status
from games.models.habits import GameKind, HabitStudy, KeptGame, StudiedGame
from games.models.leagues import League, Membership, MonthRoster, Webhook
from games.models.outside import OutsideGame, OutsideResult, Sender, SetAsideResult
from games.models.players import Player, RolledUpTotals
from games.models.practice import Challenge, PracticeGame, PracticeList
from games.models.puzzles import BlockedWord, Puzzle, Statistics, Tally
from games.models.records import BroughtRecord
from games.models.rollup import RolledUpDay, RollUp

__all__ = [
    "BaseGame",
    "BlockedWord",
    "BroughtRecord",
    "Challenge",
    "ChatImport",
    "ChatName",
    "CrowdDay",
    "CrowdGame",
    "CrowdPosition",
    "Game",
    "GameKind",
    "GameQuerySet",
    "HabitStudy",
    "KeptGame",
    "League",
    "Membership",
    "MonthRoster",
    "OutsideGame",
    "OutsideResult",
    "Player",
    "PracticeGame",
    "PracticeList",
    "Puzzle",
    "RollUp",
    "RolledUpDay",
    "RolledUpTotals",
    "Sender",
    "SetAsideResult",
    "Statistics",
    "Status",
    "StudiedGame",
    "Tally",
    "UnclearResult",
    "Webhook",
]
