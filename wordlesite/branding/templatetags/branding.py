"""What base.html shows around every page, for whoever is reading it."""

from dataclasses import dataclass

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString

from sitekit.templatetags.previews import title_tags
from wordlesite.branding import appearance
from wordlesite.branding.appearance import Appearance
from wordlesite.branding.models import Page

register = template.Library()
register.filter("picture_url", Appearance.picture_url)


@dataclass(frozen=True)
class Frame:
    appearance: Appearance
    for_stranger: bool
    pages: list[Page]

    @property
    def announcement(self) -> str:
        return "" if self.for_stranger else self.appearance.branding.announcement


@register.simple_tag(takes_context=True)
def page_frame(context: template.Context) -> Frame:
    if request := context.get("request"):
        shown, for_stranger = appearance.current(), getattr(request, "is_stranger", False)
    else:
        # The page for server errors does not know its reader, and the database may be the fault.
        shown, for_stranger = appearance.last_known(), settings.MEMBERS_ONLY
    reader = getattr(request, "user", None)
    return Frame(shown, for_stranger, [page for page in shown.pages if page.is_open_to(reader)])


@register.filter
def title_tags_in(rendered: str, frame: Frame) -> SafeString:
    """A stranger's page has no tag for link previews."""
    if frame.for_stranger:
        return format_html("<title>{}</title>", SafeString(" ".join(rendered.split())))
    return title_tags(rendered)


@register.simple_tag
def arena_is_on() -> bool:
    return settings.ARENA
