"""People: puzzles, play, the line, statistics, leaderboards and leagues."""

from games.old_names.moves import MOVES
from solver.old_names.importer import serve

serve(__name__, MOVES)
