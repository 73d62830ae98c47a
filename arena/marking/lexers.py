"""The lexer with which each language is compared."""

import builtins
import keyword

from pygments.lexer import Lexer, inherit, words
from pygments.lexers.python import PythonLexer
from pygments.token import Keyword, Name, Operator, Whitespace

from arena.entries.highlighting import SUFFIXES, lexer_for


class QuickPythonLexer(PythonLexer):
    """Pygments tries dozens of rules before it comes to a plain name or a bracket.

    This tries the common tokens first, each with the spaces after it, and leaves it the rest.
    """

    tokens = {
        "root": [
            (r"(?:[=!<>]=|[][{}():;,.=<>+*/-]) *", Operator),
            (words(keyword.kwlist, suffix=r"\b *"), Keyword),
            (words(dir(builtins), suffix=r"\b *"), Name.Builtin),
            (r"[^\W\d]\w*+(?![\"']) *", Name),  # Before a quote, it is a string's prefix.
            (r"[ \t]+|\n+", Whitespace),
            inherit,
        ]
    }


def lexer_to_compare(filename: str) -> Lexer:
    name = filename.lower()
    if name.endswith(".py"):
        return QuickPythonLexer()
    # A language that we have no lexer for most likely has JavaScript's comments and strings.
    return lexer_for(name if name.endswith(SUFFIXES) else "source.js")
