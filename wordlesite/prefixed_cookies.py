"""Under `URL_PREFIX`, keeps the site's cookies apart from those of its neighbours on the host."""

from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase, parse_cookie

from sitekit.addresses import home


class PrefixedCookiesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not settings.URL_PREFIX:
            raise MiddlewareNotUsed
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # Another site at the host's root may have a `sessionid` too. Browsers send the cookie with
        # the longer path first, which is ours, and Django would keep the last.
        sent = request.headers.get("Cookie", "").split(";")
        request.COOKIES = parse_cookie(";".join(reversed(sent)))
        response = self.get_response(request)
        # Django has a setting for the path of some cookies, but not of all.
        for cookie in response.cookies.values():
            cookie["path"] = home()
        return response
