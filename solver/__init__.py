"""The game as mathematics. Nothing here knows Django."""

from solver.old_names.importer import serve
from solver.old_names.moves import MOVES

serve(__name__, MOVES)
