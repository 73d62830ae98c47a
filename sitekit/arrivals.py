"""When a request arrived, which decides a deadline."""

from datetime import datetime

from django.http import HttpRequest
from django.utils import timezone

# In the WSGI environment. No header can set it, since theirs begin with HTTP_.
ARRIVED_AT = "sitekit.arrived_at"


def arrived_at(request: HttpRequest) -> datetime:
    """Our server notes it before the request waits for a thread. Under any other, it is now."""
    return request.META.get(ARRIVED_AT) or timezone.now()
