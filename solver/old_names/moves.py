"""Where each released name of this package is now. `solver/old_names/importer.py` reads this."""

MOVES = {
    "solver.entropy.lexicon:ALPHABET_SIZE": "solver.old_names.retired:ALPHABET_SIZE",
    "solver.entropy.lexicon:CLUES_SHAPE": "solver.old_names.retired:CLUES_SHAPE",
    "solver.shelf": "solver.table_folder",
    "solver.shelf:Shelf": "solver.table_folder:TableFolder",
}
