"""Nothing deep inside falls back to the original list."""

import ast

from tests.stack.site import PROJECT

PACKAGES = ("arena", "games", "sitekit", "solver", "wordlesite", "wordlists")
ENGLISH_ONLY = {"ANSWERS", "GUESSES", "is_answer", "is_well_formed"}
# Where the original is made, and a released signature's default.
ALLOWED = {"solver/wordlist.py", "solver/feedback.py", "solver/trees.py"}


def imported_from_words(path):
    return {
        name.name
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module == "solver.words"
        for name in node.names
    }


def test_only_released_defaults_use_the_english_globals():
    users = {
        str(path.relative_to(PROJECT))
        for package in PACKAGES
        for path in (PROJECT / package).rglob("*.py")
        if imported_from_words(path) & ENGLISH_ONLY
    }
    assert users == ALLOWED
