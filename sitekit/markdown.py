"""Markdown that people wrote, as HTML that is safe to put in a page."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.token import Token

# With `html` off, tags stay text. The library itself makes no link that could run a script.
# `breaks` keeps the lines of a text that was not written as Markdown.
_PARSER = MarkdownIt("commonmark", {"html": False, "breaks": True})
_PARSER.enable(["table", "strikethrough"])
_DEEPEST_HEADING = 6


def render_markdown(text: str, top_heading: int = 2) -> SafeString:
    """Its highest heading gets the level `top_heading`, since the page has an h1 of its own."""
    tokens = _PARSER.parse(text)
    _move_headings(tokens, top_heading)
    for token in tokens:
        # The site's Content-Security-Policy allows no style attribute, and no other host's image.
        if style := token.attrs.pop("style", None):
            token.attrs["class"] = str(style).replace("text-align:", "align-")
        if token.children:
            token.children = [part for child in token.children for part in _without_image(child)]
    return SafeString(_PARSER.renderer.render(tokens, _PARSER.options, {}))


def _move_headings(tokens: Sequence[Token], top: int) -> None:
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    tags = sorted({heading.tag for heading in headings})
    for heading in headings:
        heading.tag = f"h{min(top + tags.index(heading.tag), _DEEPEST_HEADING)}"


def _without_image(token: Token) -> list[Token]:
    """An image becomes a link to it."""
    if token.type != "image":
        return [token]
    address = str(token.attrs["src"])
    return [
        Token("link_open", "a", 1, attrs={"href": address}),
        Token("text", "", 0, content=token.content or address),
        Token("link_close", "a", -1),
    ]
