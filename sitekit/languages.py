"""The languages that this site offers. Each process keeps them, so a page costs no query."""

from collections.abc import Collection

from django.conf import settings
from django.utils.translation import get_language

from sitekit.cache_tokens import CacheToken, ProcessCopy
from sitekit.models import LanguageLimit

ENGLISH = "en"
# It expires, so that a change that was made while the cache was away still arrives.
_TOKEN = CacheToken("languages-token", kept_seconds=300)


def _read_limit() -> list[str]:
    return LanguageLimit.objects.values_list("codes", flat=True).first() or []


_limit: ProcessCopy[list[str]] = ProcessCopy(_TOKEN, _read_limit, until_read=[])


def offered_languages() -> dict[str, str]:
    """Each one's code, and its name for itself. There is always at least one."""
    limit = _limit.current()
    kept = {code: name for code, name in settings.LANGUAGES if code in limit}
    return kept or dict(settings.LANGUAGES)


def active_language() -> str:
    return get_language() or ENGLISH


def first_offered(offered: Collection[str], *wishes: str | None) -> str:
    """The first wish that is offered, or else the site's own language."""
    in_order = (*filter(None, wishes), settings.PAGES_LANGUAGE, *offered)
    return next(code for code in in_order if code in offered)


def limit_languages(codes: Collection[str]) -> None:
    are_all = set(codes) == dict(settings.LANGUAGES).keys()
    LanguageLimit.objects.update_or_create(pk=1, defaults={"codes": [] if are_all else list(codes)})
    _TOKEN.replace_on_commit()
