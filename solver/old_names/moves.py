"""Where each released name of this package is now."""

MOVES = {
    "solver.entropy.lexicon:ALPHABET_SIZE": "solver.retired:ALPHABET_SIZE",
    "solver.entropy.lexicon:CLUES_SHAPE": "solver.retired:CLUES_SHAPE",
}
