"""Makes a form that arrives again, by a double click or a reload, do nothing new."""

import hashlib
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from sitekit.models import Receipt
from sitekit.refusals import Conflict

Arguments = ParamSpec("Arguments")
View = Callable[Concatenate[HttpRequest, Arguments], HttpResponse]

RECEIPT_LIFETIME = timedelta(days=7)
LONGEST_WAIT = timedelta(seconds=20)
_SECONDS_BETWEEN_LOOKS = 0.05
# Django masks this field afresh for each page that it renders, so it tells copies of a form apart.
_COPY_FIELD = "csrfmiddlewaretoken"
_ACTED = "_sitekit_acted"


def once(view: View[Arguments]) -> View[Arguments]:
    """Makes a view act once on a form that is sent twice. The repeat gets the first's redirect.

    A view shows that it acted by redirecting. A `Receipt` is stored before the view runs, and
    filled in after it. No transaction spans the two, because on SQLite every guess would wait while
    the view read its files.
    """

    @wraps(view)
    def guarded(
        request: HttpRequest, /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> HttpResponse:
        if _COPY_FIELD not in request.POST:
            return view(request, *args, **kwargs)
        receipt = _first_or_finished_receipt(_digest(request))
        if receipt.location:
            messages.info(request, _("You had already sent that, so it was not done again."))
            return HttpResponseRedirect(receipt.location)
        try:
            response = view(request, *args, **kwargs)
            if isinstance(response, HttpResponseRedirect) or hasattr(response, _ACTED):
                receipt.location = response.get("Location") or request.path
        finally:
            if receipt.location:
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


def _first_or_finished_receipt(digest: str) -> Receipt:
    """A repeat waits here until the first request has acted, or has given up its receipt."""
    while True:
        receipt, is_first = Receipt.objects.get_or_create(
            digest=digest, defaults={"created_at": timezone.now()}
        )
        if is_first or receipt.location:
            return receipt
        if timezone.now() > receipt.created_at + LONGEST_WAIT:
            # Its process may have died just after acting, so running it again could act twice.
            raise Conflict(
                "already_sent",
                _(
                    "You had already sent that, and it is still under way or was cut short. "
                    "See whether it was done before you open the form again."
                ),
            )
        time.sleep(_SECONDS_BETWEEN_LOOKS)


def _digest(request: HttpRequest) -> str:
    """Covers the content too: a form that was changed after going Back is a new one."""
    files = []
    for name, upload in request.FILES.items():
        files.append((name, hashlib.file_digest(upload, "sha256").hexdigest()))  # type: ignore[arg-type]
        upload.seek(0)  # type: ignore[union-attr]
    sent = (request.user.pk, request.path, list(request.POST.lists()), files)
    return salted_hmac(__name__, repr(sent), algorithm="sha256").hexdigest()
