"""A page's title and description, for browsers and for the chats that unfold links to it.

They are filters because a template cannot use one block twice.
"""

from html import unescape

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.filter
def title_tags(rendered: str) -> SafeString:
    title = _on_one_line(rendered)
    tags = '<title>{0}</title><meta property="og:title" content="{1}">'
    return format_html(tags, SafeString(title), unescape(title))


@register.filter
def description_tags(rendered: str) -> SafeString:
    tags = '<meta name="description" content="{0}"><meta property="og:description" content="{0}">'
    return format_html(tags, unescape(_on_one_line(rendered)))


def _on_one_line(rendered: str) -> str:
    """A block may span lines in its template, and a chat would show the breaks."""
    return " ".join(rendered.split())
