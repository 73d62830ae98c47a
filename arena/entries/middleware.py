from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from arena.entries.sizes import too_large_for_any_kind
from sitekit.middleware import refusal_response
from sitekit.refusals import TooLarge
from wordlists.files import MAX_FILE_BYTES


class UploadSizeMiddleware(MiddlewareMixin):
    """Refuses an oversized request by its header, with none of its body read.

    A view would be too late, and so would guarding the arena's routes alone: on any route, the
    CSRF check reads the whole form first. Django never reads past the declared length.
    """

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        try:
            declared_bytes = int(request.META.get("CONTENT_LENGTH", ""))
        except ValueError:
            return None
        if declared_bytes > max_request_bytes(request.path):
            return refusal_response(request, _refusal(request.path))
        return None


def max_request_bytes(path: str) -> int:
    """The web server asks too, before it reads a body."""
    usual: int = settings.ARENA_MAX_REQUEST_BYTES
    with_words: int = MAX_FILE_BYTES + settings.FORM_AROUND_FILES_BYTES
    return max(usual, with_words) if path == _word_list_form() else usual


@cache
def _word_list_form() -> str:
    return reverse("admin:wordlists_storedlist_add")


def _refusal(path: str) -> TooLarge:
    if settings.ARENA and not path.startswith(
        (reverse("admin:index"), reverse("arena:new_contest"))
    ):
        return too_large_for_any_kind()
    limit = filesizeformat(max_request_bytes(path) - settings.FORM_AROUND_FILES_BYTES)
    return TooLarge(
        "too_large", f"The upload is too large. A form's files may have {limit} in all."
    )
