"""One shape for every refusal of the API: `{"code", "message"}`."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ParseError, ValidationError
from rest_framework.response import Response
from rest_framework.views import exception_handler

from sitekit.refusals import Refusal, TooLarge


class RefusalSerializer(serializers.Serializer[Refusal]):
    code = serializers.CharField()
    message = serializers.CharField()


def refusals(*statuses: int) -> dict[int, type[RefusalSerializer]]:
    """For `extend_schema(responses=...)`."""
    return dict.fromkeys(statuses, RefusalSerializer)


def reply_with_refusal(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, RequestDataTooBig):
        error = TooLarge("too_large", _("The request is too large."))
    elif isinstance(error, RecursionError):
        error = ParseError(_("The request is nested too deeply."))
    if isinstance(error, Refusal):
        return Response(RefusalSerializer(error).data, error.status, headers=error.headers)
    response = exception_handler(error, context)
    if response is None:
        return None
    if isinstance(error, ValidationError):
        response.data = {"code": "invalid_request", "message": " ".join(_faults(error.detail))}
    else:
        detail: ErrorDetail = response.data["detail"]
        response.data = {"code": detail.code, "message": str(detail)}
    return response


def _faults(detail: object, field: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            yield from _faults(inner, field if name == "non_field_errors" else str(name))
    elif isinstance(detail, list):
        for inner in detail:
            yield from _faults(inner, field)
    else:
        yield f"{field}: {detail}" if field else str(detail)
