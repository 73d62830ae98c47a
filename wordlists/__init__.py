"""Word lists as a site keeps them: read from files, stored, and never changed."""

from solver.old_names.importer import serve
from wordlists.old_names.moves import MOVES

serve(__name__, MOVES)
