"""Released names that nothing here uses any more. `moves.py` keeps them importable."""

from solver.words import WORD_LENGTH

ALPHABET_SIZE = 26
CLUES_SHAPE = (WORD_LENGTH, ALPHABET_SIZE, WORD_LENGTH)
