"""Released names that nothing here uses any more."""

from solver.words import WORD_LENGTH

ALPHABET_SIZE = 26
CLUES_SHAPE = (WORD_LENGTH, ALPHABET_SIZE, WORD_LENGTH)
