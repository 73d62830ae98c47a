"""Where each released name of this package is now. `solver/old_names/importer.py` reads this."""

MOVES = {
    "solver.entropy.lexicon:ALPHABET_SIZE": "solver.old_names.retired:ALPHABET_SIZE",
    "solver.entropy.lexicon:CLUES_SHAPE": "solver.old_names.retired:CLUES_SHAPE",
    "solver.exact.clashes:SEEN_NUMBERS": "solver.old_names.retired:SEEN_NUMBERS",
    "solver.exact.views:CODE_COUNT": "solver.old_names.retired:CODE_COUNT",
    "solver.explorer:ALL_GREY": "solver.old_names.retired:ALL_GREY",
    "solver.explorer:a_word_of": "solver.old_names.retired:a_word_of",
    "solver.explorer:plainest_colours": "solver.old_names.retired:plainest_colours",
    "solver.explorer:read_new_rows": "solver.old_names.retired:read_new_rows",
    "solver.review:Measurer": "solver.review:ChoiceAndLuck",
    "solver.shelf": "solver.table_folder",
    "solver.shelf:Shelf": "solver.table_folder:TableFolder",
    "solver.table:look_for_tables_on": "solver.old_names.retired:look_for_tables_on",
    "solver.wordlist:WHY_FIVE": "solver.old_names.retired:WHY_FIVE",
    "solver.words:is_well_formed": "solver.old_names.retired:is_well_formed",
}
