"""Python source as lines of coloured HTML.

One pattern that never backtracks far, because the source is a stranger's: a general highlighter
can be made to take seconds over a few kilobytes.
"""

import keyword
import re
from collections.abc import Iterator

from django.utils.html import format_html_join
from django.utils.safestring import SafeString

_TOKEN = re.compile(
    r"(?P<comment>#.*)"
    r"|(?P<string>(?P<triple>'{3}|\"{3})(?s:.*?)(?:(?P=triple)|\Z)"
    r"|(?P<quote>['\"])(?:\\.?|.)*?(?:(?P=quote)|$))"
    rf"|(?P<keyword>\b(?:{'|'.join(keyword.kwlist)})\b)",
    re.MULTILINE,
)


def highlighted_lines(source: str) -> list[SafeString]:
    lines: list[list[tuple[str, str]]] = [[]]
    for kind, text in _tokens(source.rstrip("\n")):
        first, *others = text.split("\n")
        lines[-1].append((kind, first))
        lines.extend([(kind, other)] for other in others)
    return [
        format_html_join("", '<span class="{}">{}</span>', (piece for piece in line if piece[1]))
        for line in lines
    ]


def _tokens(source: str) -> Iterator[tuple[str, str]]:
    position = 0
    for token in _TOKEN.finditer(source):
        yield "plain", source[position : token.start()]
        yield str(token.lastgroup), token[0]
        position = token.end()
    yield "plain", source[position:]
