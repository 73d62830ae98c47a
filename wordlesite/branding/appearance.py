"""What every page needs of the branding. Each process keeps it, so a page costs no query."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.urls import reverse

from sitekit.cache_tokens import CacheToken, ProcessCopy
from wordlesite.branding.accents import stylesheet_of
from wordlesite.branding.colours import Colour
from wordlesite.branding.models import Branding, Page

# It expires, so that a change that was made while the cache was away still arrives.
TOKEN = CacheToken("branding-token", kept_seconds=300)
# A logo that is this many times as wide as it is high is taken to spell the site's name.
_WORDMARK_PROPORTION = 2.5


@dataclass(frozen=True)
class Appearance:
    branding: Branding = field(default_factory=Branding)
    pages: tuple[Page, ...] = ()  # Without their text.

    @property
    def has_logo(self) -> bool:
        return bool(self.branding.logo_version)

    @property
    def is_wordmark(self) -> bool:
        return self.branding.logo_width > _WORDMARK_PROPORTION * self.branding.logo_height

    def picture_url(self, name: str) -> str:
        return f"{reverse('branding:picture', args=[name])}?v={self.branding.logo_version}"

    @cached_property
    def stylesheet(self) -> str:
        return stylesheet_of(Colour.of(self.branding.accent)) if self.branding.accent else ""

    @cached_property
    def stylesheet_version(self) -> str:
        return hashlib.sha256(self.stylesheet.encode()).hexdigest()[:16]

    @property
    def stylesheet_url(self) -> str:
        """Empty if the site has no accent of its own."""
        return self.stylesheet and f"{reverse('branding:accent')}?v={self.stylesheet_version}"


def _read() -> Appearance:
    return Appearance(Branding.objects.first() or Branding(), tuple(Page.objects.defer("text")))


_copy = ProcessCopy(TOKEN, _read, until_read=Appearance())
current = _copy.current
last_known = _copy.last_known


@receiver([post_save, post_delete], sender=Branding)
@receiver([post_save, post_delete], sender=Page)
def tell_every_process(**_: object) -> None:
    TOKEN.replace_on_commit()
