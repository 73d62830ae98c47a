"""Source as lines of coloured HTML.

It is a stranger's, and a lexer can be made to crawl. So colour goes only so far into a file and
takes only so long, and the rest is plain.
"""

import time
from collections.abc import Iterator
from functools import cache

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from pygments.lexer import Lexer
from pygments.lexers import TextLexer, find_lexer_class_for_filename
from pygments.token import Comment, Keyword, String, _TokenType, is_token_subtype

_COLOURED_CHARACTERS = 20_000
_COLOURING_CPU_SECONDS = 0.3
# Widely used lexers only: a file's name must not pick one that nobody has hardened.
SUFFIXES = (".py", ".c", ".h", ".cc", ".cpp", ".rs", ".go", ".zig", ".js", ".ts", ".wat")
_CLASSES = {"comment": Comment, "string": String, "keyword": Keyword}


def highlighted_lines(source: str, filename: str = "bot.py") -> list[SafeString]:
    lines: list[list[tuple[str, str]]] = [[]]
    for kind, text in _pieces(source.rstrip("\n") + "\n", filename):
        for place, part in enumerate(text.split("\n")):
            if place:
                lines.append([])
            if lines[-1] and lines[-1][-1][0] == kind:
                part = lines[-1].pop()[1] + part
            if part:
                lines[-1].append((kind, part))
    return [format_html_join("", '<span class="{}">{}</span>', line) for line in lines[:-1]]


def lexer_for(filename: str) -> Lexer:
    suffix = next((each for each in SUFFIXES if filename.lower().endswith(each)), ".txt")
    return _lexer_class(suffix)()


def lexed(source: str, lexer: Lexer, cpu_seconds: float) -> Iterator[tuple[_TokenType, str]]:
    """Pygments' tokens, which join up to the source, or to its start if time runs out."""
    deadline, position = time.thread_time() + cpu_seconds, 0
    for _, token, text in lexer.get_tokens_unprocessed(source):
        if time.thread_time() > deadline or not source.startswith(text, position):
            return
        yield token, text
        position += len(text)


@cache
def _lexer_class(suffix: str) -> type[Lexer]:
    return find_lexer_class_for_filename(f"source{suffix}") or TextLexer


def _pieces(source: str, filename: str) -> Iterator[tuple[str, str]]:
    lexer, position = lexer_for(filename), 0
    for token, text in lexed(source[:_COLOURED_CHARACTERS], lexer, _COLOURING_CPU_SECONDS):
        names = (name for name, kind in _CLASSES.items() if is_token_subtype(token, kind))
        yield next(names, "plain"), text
        position += len(text)
    yield "plain", source[position:]
