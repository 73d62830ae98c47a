"""How a write says no. Pages, the API and the admin all show the same sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from django.core.exceptions import ValidationError


class Refusal(Exception):
    """A code for programs, and a sentence that tells a person what to do."""

    status = HTTPStatus.BAD_REQUEST
    signing_in_may_help = False

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    @property
    def headers(self) -> dict[str, str]:
        return {}


class Forbidden(Refusal):
    status = HTTPStatus.FORBIDDEN
    signing_in_may_help = True


class UnverifiedForm(Forbidden):
    """A failed CSRF check. A fresh copy of the form mends it."""

    signing_in_may_help = False


class NotFound(Refusal):
    status = HTTPStatus.NOT_FOUND


class AbsentOrPrivate(NotFound):
    """For a thing that only some accounts may know of."""

    signing_in_may_help = True


class Conflict(Refusal):
    status = HTTPStatus.CONFLICT


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class Unavailable(Refusal):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class TooMany(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS

    def __init__(self, code: str, message: str, retry_after_seconds: int) -> None:
        super().__init__(code, message)
        self.retry_after_seconds = retry_after_seconds

    @property
    def headers(self) -> dict[str, str]:
        return {"Retry-After": str(self.retry_after_seconds)}


@contextmanager
def as_form_error(field: str | None = None) -> Iterator[None]:
    """For a `clean` method that makes a write's own check. A model's must name the field."""
    try:
        yield
    except Refusal as refusal:
        raise ValidationError({field: refusal.message} if field else refusal.message) from None
