"""Twice is once: a form that arrives again, by a double click or a reload, does nothing new."""

import hashlib
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from sitekit.models import Receipt

Arguments = ParamSpec("Arguments")
View = Callable[Concatenate[HttpRequest, Arguments], HttpResponse]

RECEIPT_LIFETIME = timedelta(days=7)
# Django masks this field afresh for each page that it renders, so it tells copies of a form apart.
_COPY_FIELD = "csrfmiddlewaretoken"
_ACTED = "_sitekit_acted"


def once(view: View[Arguments]) -> View[Arguments]:
    """Sends a repeat to where the first one led. A view shows that it acted by redirecting.

    The receipt is written first, in the view's transaction, so a racing repeat waits for its end.
    """

    @wraps(view)
    def guarded(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        if _COPY_FIELD not in request.POST:
            return view(request, *args, **kwargs)
        digest = _digest(request)
        with transaction.atomic():
            receipt, is_first = Receipt.objects.get_or_create(
                digest=digest, defaults={"created_at": timezone.now()}
            )
            if not is_first:
                messages.info(request, "You had already sent that, so it was not done again.")
                return HttpResponseRedirect(receipt.location)
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect) or hasattr(response, _ACTED):
                receipt.location = response.get("Location") or request.path
                receipt.save(update_fields=["location"])
            else:
                receipt.delete()
            return response

    return guarded


def acted(response: HttpResponse) -> HttpResponse:
    """Marks the reply of a view that has acted, but must show the result in place."""
    setattr(response, _ACTED, True)
    return response


def clear_old_receipts(now: datetime) -> None:
    Receipt.objects.filter(created_at__lt=now - RECEIPT_LIFETIME).delete()


def _digest(request: HttpRequest) -> str:
    """Covers the content too: a form that was changed after going Back is a new one."""
    files = []
    for name, upload in request.FILES.items():
        files.append((name, hashlib.file_digest(upload, "sha256").hexdigest()))  # type: ignore[arg-type]
        upload.seek(0)  # type: ignore[union-attr]
    sent = (request.user.pk, request.path, list(request.POST.lists()), files)
    return salted_hmac(__name__, repr(sent), algorithm="sha256").hexdigest()
