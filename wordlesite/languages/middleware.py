"""Answers each request in its reader's language.

Django's `LocaleMiddleware` would not do. It knows nothing of accounts or the admins' limit, and
would give the API and the arena the language of the pages.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress

from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation.trans_real import parse_accept_lang_header

from arena.urls import API_NAMESPACE as ARENA_API
from sitekit.addresses import home, is_for_the_api
from sitekit.languages import ENGLISH, active_language, first_offered, offered_languages
from wordlesite.languages.choices import choice_of_reader

_IN_ENGLISH = ("admin/", "arena/", "api/v1/docs/", "api/v1/schema/")
# Asking who reads these would cost a query, and keep caches from sharing them.
_THE_SAME_FOR_ALL = ("branding/", "health/", "language/scripts/", "manifest.webmanifest", "metrics")


class LanguageMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path.removeprefix(home()).startswith(_IN_ENGLISH + _THE_SAME_FOR_ALL):
            with translation.override(ENGLISH):
                return self.get_response(request)
        language = _for_api(request) if is_for_the_api(request.path) else _for_page(request)
        with translation.override(language):
            response = self.get_response(request)
            response.headers.setdefault("Content-Language", active_language())
        patch_vary_headers(response, ["Accept-Language"])
        return response

    def process_view(self, request: HttpRequest, *_: object) -> None:
        """The arena's part of the API has no prefix of its own, so it is known only by now."""
        if request.resolver_match and ARENA_API in request.resolver_match.namespaces:
            translation.activate(ENGLISH)


def _for_api(request: HttpRequest) -> str:
    """A program gets another language only by asking. Our scripts ask for that of their page."""
    return next(_accepted(request), ENGLISH)


def _for_page(request: HttpRequest) -> str:
    offered = request.offered_languages = offered_languages()  # type: ignore[attr-defined]
    return first_offered(offered, choice_of_reader(request), *_accepted(request))


def _accepted(request: HttpRequest) -> Iterator[str]:
    """The languages that we have among those in the request's header, the favourite first."""
    for tag, weight in parse_accept_lang_header(request.META.get("HTTP_ACCEPT_LANGUAGE", "")):
        if weight:
            with suppress(LookupError):
                yield translation.get_supported_language_variant(tag)
