"""With `MEMBERS_ONLY`, a stranger reaches only the views marked `login_not_required`."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve, reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from rest_framework.exceptions import AuthenticationFailed

from sitekit.addresses import home, is_for_the_api
from sitekit.middleware import refusal_response
from sitekit.refusals import Forbidden, Refusal
from wordlesite.accounts.sign_ups import invitations_are_needed
from wordlesite.accounts.tokens import TokenAuthentication

# Holds the link to a league, contest or challenge while its reader asks an admin for an account.
INVITED_TO_COOKIE = "invited_to"
INVITED_TO_SECONDS = 7 * 24 * 3600


class Unauthenticated(Refusal):
    status = HTTPStatus.UNAUTHORIZED

    @property
    def headers(self) -> dict[str, str]:
        return {"WWW-Authenticate": "Bearer"}


class MembersOnlyMiddleware:
    """Decides by the address alone, so that no reply tells what exists.

    Django's `LoginRequiredMiddleware` would not do. It comes after 404s and the CSRF check, and
    Django REST framework exempts all its views from it.
    """

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if not settings.MEMBERS_ONLY:
            return self.get_response(request)
        if request.user.is_authenticated:
            return _forget_invitation(request, self.get_response(request))
        if is_for_the_api(request.path) and not _is_a_person_browsing(request):
            return _refuse_without_token(request) or self.get_response(request)
        request.is_stranger = True  # type: ignore[attr-defined]
        route = _route_of(request.path_info) or _route_of(f"{request.path_info}/")
        if route and is_open_to_strangers(route.func):
            return self.get_response(request)
        response = _turn_away(request)
        if route and "code" in route.kwargs and request.method == "GET":
            _remember_invitation(request, response)
        add_never_cache_headers(response)
        return response


def is_open_to_strangers(view: Callable[..., object]) -> bool:
    is_rest_frameworks = hasattr(view, "cls")
    return not getattr(view, "login_required", True) and not is_rest_frameworks


def _is_a_person_browsing(request: HttpRequest) -> bool:
    """As when they open the API's reference. A script must never get a page in place of JSON."""
    # Browsers send this only when they open a page, and unlike Sec-Fetch-Mode, over plain HTTP too.
    return "Upgrade-Insecure-Requests" in request.headers and "Authorization" not in request.headers


def _route_of(path: str) -> ResolverMatch | None:
    try:
        return resolve(path)
    except Resolver404:
        return None


def _refuse_without_token(request: HttpRequest) -> HttpResponse | None:
    try:
        if TokenAuthentication().authenticate(request):
            return None
    except AuthenticationFailed as failure:
        return refusal_response(request, Unauthenticated("authentication_failed", str(failure)))
    # The game shows this to a player whose session has ended.
    message = _("This site is for its members. Sign in to go on.")
    return refusal_response(request, Unauthenticated("not_authenticated", message))


def _turn_away(request: HttpRequest) -> HttpResponse:
    if request.headers.get("Sec-Fetch-Mode", "navigate") != "navigate":
        # A script would follow a redirect, and take the sign-in page for what it had asked for.
        return refusal_response(
            request, Forbidden("members_only", _("This site is for its members."))
        )
    door = "admin:login" if request.path.startswith(reverse("admin:index")) else "account_login"
    if request.method in ("GET", "HEAD"):
        # Outside URL_PREFIX, as at the host's root, there is nothing to come back to.
        is_ours = request.path.startswith(home())
        return redirect_to_login(request.get_full_path() if is_ours else home(), door)
    # A form's address may have no page. The sign-in checks that the way back is on this site.
    return redirect_to_login(request.headers.get("Referer") or home(), door)


def _remember_invitation(request: HttpRequest, response: HttpResponse) -> None:
    if invitations_are_needed():
        response.set_cookie(
            INVITED_TO_COOKIE,
            request.get_full_path(),
            max_age=INVITED_TO_SECONDS,
            secure=settings.SESSION_COOKIE_SECURE,
            httponly=True,
            samesite="Lax",
        )


def _forget_invitation(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """On a shared computer, the next person to sign up must not be led to this one's link."""
    if INVITED_TO_COOKIE in request.COOKIES:
        response.delete_cookie(INVITED_TO_COOKIE)
    return response
