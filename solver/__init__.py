"""The game as mathematics. Nothing here knows Django."""

from solver import moves, old_names

old_names.serve(__name__, moves.MOVES)
