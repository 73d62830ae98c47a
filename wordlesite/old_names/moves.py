"""Where each released name of this package is now."""

MOVES = {
    "wordlesite.accounts.adapter:MAX_USERNAME_CHARACTERS": (
        "wordlesite.accounts.usernames:MAX_USERNAME_CHARACTERS"
    ),
    "wordlesite.api_reference:Field": "wordlesite.retired:Field",
    "wordlesite.api_reference:Json": "wordlesite.retired:Json",
}
