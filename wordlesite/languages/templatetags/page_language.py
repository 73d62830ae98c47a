"""What base.html says of its language, and the choice that Settings offers."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language_bidi, to_locale

from sitekit.languages import ENGLISH, active_language
from wordlesite.languages.choices import choice_of_reader

register = template.Library()


@dataclass(frozen=True)
class PageLanguage:
    code: str
    direction: str
    offered: dict[str, str]  # Empty where there is nothing to choose.
    chosen: str

    @property
    def script_url(self) -> str:
        """Empty in English, which the scripts hold themselves."""
        if self.code == ENGLISH:
            return ""
        return f"{reverse('script-messages', args=[self.code])}?v={_version_of(self.code)}"


@register.simple_tag(takes_context=True)
def page_language(context: template.Context) -> PageLanguage:
    code, direction = active_language(), "rtl" if get_language_bidi() else "ltr"
    request = context.get("request")
    # The middleware names none for a page that is always in English.
    offered = getattr(request, "offered_languages", {})
    # A choice reloads its page, which would send a form again.
    if request is None or len(offered) < 2 or request.method != "GET":
        return PageLanguage(code, direction, {}, "")
    return PageLanguage(code, direction, offered, code if code == choice_of_reader(request) else "")


@cache
def _version_of(language: str) -> str:
    name = f"{to_locale(language)}/LC_MESSAGES/djangojs.mo"
    files = (file for folder in settings.LOCALE_PATHS for file in Path(folder).glob(name))
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]
