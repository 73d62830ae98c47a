"""Where each released name of this package is now. `solver/old_names/importer.py` reads this."""

MOVES = {
    "wordlesite.accounts.adapter:MAX_USERNAME_CHARACTERS": (
        "wordlesite.accounts.usernames:MAX_USERNAME_CHARACTERS"
    ),
    "wordlesite.api_reference:Field": "wordlesite.old_names.retired:Field",
    "wordlesite.api_reference:Json": "wordlesite.old_names.retired:Json",
    "wordlesite.results:Contest": "wordlesite.results:BotMatches",
    "wordlesite.results:contest_of": "wordlesite.results:matches_of",
    "wordlesite.serving.doorway": "wordlesite.serving.request_buffer",
    "wordlesite.serving.doorway:Doorway": "wordlesite.serving.request_buffer:RequestBuffer",
}
