"""How large a request may be, on any route of either app."""

from functools import cache
from http import HTTPStatus
from io import BytesIO
from typing import Any, Protocol, cast

from django.conf import settings
from django.core.files.uploadedfile import UploadedFile
from django.core.files.uploadhandler import MemoryFileUploadHandler
from django.http import HttpRequest, HttpResponse
from django.template.defaultfilters import filesizeformat
from django.urls import Resolver404, resolve, reverse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from arena.entries.sizes import too_large_for_any_kind
from sitekit.languages import ENGLISH
from sitekit.middleware import refusal_response
from sitekit.refusals import Refusal, TooLarge
from sitekit.wording import fill
from wordlists.files import MAX_FILE_BYTES

# The web server sets the first key of a request's environ when it has left the body unread. The
# answer, under the second, is how many bytes it should now read before it asks the site again.
BODY_IS_UNREAD = "wordlesite.body_is_unread"
BODY_BYTES_WANTED = "wordlesite.body_bytes_wanted"


class LargeUpload(Protocol):
    """A view's `large_upload`: it lets some people send that view a file past the usual limit."""

    max_bytes: int

    def too_large(self) -> TooLarge: ...

    def check_sender(self, request: HttpRequest, **route: Any) -> None:
        """Raises a refusal, and must not read the body."""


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
        if declared_bytes <= max_request_bytes(request.path):
            return None
        try:
            request.META[BODY_BYTES_WANTED] = _allowance(request, declared_bytes)
        except Refusal as refusal:
            return refusal_response(request, refusal)
        if request.META.get(BODY_IS_UNREAD):
            return HttpResponse(status=HTTPStatus.CONTINUE)
        request.upload_handlers = [_AlwaysInMemory(request)]
        return None


class _AlwaysInMemory(MemoryFileUploadHandler):
    """Django would put a large upload in a temporary file, and this one may be a private chat."""

    def handle_raw_input(self, *args: Any, **kwargs: Any) -> None:
        self.activated = True

    def file_complete(self, file_size: int) -> "UploadedFile[bytes] | None":
        # This trims the buffer to its contents, so that `read` can hand it over with no copy.
        self.file = BytesIO(cast(BytesIO, self.file).getvalue())
        return super().file_complete(file_size)


def _allowance(request: HttpRequest, declared_bytes: int) -> int:
    try:
        route = resolve(request.path_info)
    except Resolver404:
        raise _refusal(request.path) from None
    view = getattr(route.func, "view_class", route.func)
    upload: LargeUpload | None = getattr(view, "large_upload", None)
    if upload is None:
        raise _refusal(request.path)
    limit: int = upload.max_bytes + settings.FORM_AROUND_FILES_BYTES
    if declared_bytes > limit:
        raise upload.too_large()
    if request.content_type != "multipart/form-data":
        raise TooLarge("too_large", _("The request is too large. Send its text as a file."))
    upload.check_sender(request, **route.kwargs)
    return limit


def max_request_bytes(path: str) -> int:
    """The web server asks too, before it reads a body."""
    usual: int = settings.ARENA_MAX_REQUEST_BYTES
    with_words: int = MAX_FILE_BYTES + settings.FORM_AROUND_FILES_BYTES
    return max(usual, with_words) if path == _word_list_form() else usual


@cache
def _word_list_form() -> str:
    return reverse("admin:wordlists_storedlist_add")


def _refusal(path: str) -> TooLarge:
    if settings.ARENA and _may_hold_a_bot(path):
        return too_large_for_any_kind()
    limit = filesizeformat(max_request_bytes(path) - settings.FORM_AROUND_FILES_BYTES)
    message = _("The upload is too large. A form's files may have {limit} in all.")
    return TooLarge("too_large", fill(message, limit=limit))


def _may_hold_a_bot(path: str) -> bool:
    """The arena's refusal is in English, so a reader of another language gets the general one."""
    other_forms = (reverse("admin:index"), reverse("arena:new_contest"))
    return get_language() == ENGLISH and not path.startswith(other_forms)
