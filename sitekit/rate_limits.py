"""Hourly limits for each address, counted in the cache. Without the cache, nobody is refused."""

from ipaddress import ip_address, ip_network

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils import timezone
from django.utils.translation import gettext as _

from sitekit.refusals import TooMany
from sitekit.wording import fill

WINDOW_SECONDS = 3600


def client_address(request: HttpRequest) -> str:
    """The peer, or the address that the outermost trusted proxy saw."""
    hops = [*request.headers.get("X-Forwarded-For", "").split(","), request.META["REMOTE_ADDR"]]
    try:
        hop = hops[-1 - settings.ALLAUTH_TRUSTED_PROXY_COUNT].strip()
        # Some proxies add the port, and then put an IPv6 address in brackets.
        address = ip_address(split_domain_port(hop)[0].strip("[]") or hop)
    except (IndexError, ValueError):
        return str(request.META["REMOTE_ADDR"])
    return str(getattr(address, "ipv4_mapped", None) or address)


def spend(request: HttpRequest, limit: str) -> None:
    """Count one request against `settings.HOURLY_LIMITS[limit]`, or refuse it."""
    window, elapsed = divmod(int(timezone.now().timestamp()), WINDOW_SECONDS)
    key = f"rate:{limit}:{_subscriber(client_address(request))}:{window}"
    if _count(key) > settings.HOURLY_LIMITS[limit]:
        wait = WINDOW_SECONDS - elapsed
        message = _("Too many requests from your address. Try again in {minutes} min.")
        raise TooMany("rate_limited", fill(message, minutes=wait // 60 + 1), wait)


def _subscriber(address: str) -> str:
    # One IPv6 subscriber holds a whole /64.
    return str(ip_network((address, 64), strict=False)) if ":" in address else address


def _count(key: str) -> int:
    try:
        return cache.incr(key)
    except ValueError:
        # Of several first hits, one adds the key and the others count on from there.
        return 1 if cache.add(key, 1, WINDOW_SECONDS) else _count(key)
