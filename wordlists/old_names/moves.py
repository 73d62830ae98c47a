"""Where each released name of this package is now. `solver/old_names/importer.py` reads this."""

MOVES = {
    "wordlists.files.arrays:array_entries": "wordlists.old_names.retired:array_entries",
    "wordlists.files.lines:line_entries": "wordlists.old_names.retired:line_entries",
    "wordlists.files.reading": "wordlists.files.word_files",
    "wordlists.storing:as_name": "sitekit.names:as_slug",
}
