"""Bots: submissions, their judging and their leaderboards."""

from arena.old_names.moves import EARLIER_CALLS, MOVES
from solver.old_names.importer import serve

serve(__name__, MOVES, EARLIER_CALLS)
