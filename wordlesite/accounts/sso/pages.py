from enum import StrEnum
from functools import wraps

from allauth.account.signals import user_signed_up
from allauth.account.utils import get_next_redirect_url, perform_login
from allauth.decorators import rate_limit
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_GET

from sitekit.addresses import home
from sitekit.refusals import Forbidden, Refusal
from sitekit.users import signed_in_user
from sitekit.wording import fill
from wordlesite.accounts.confirmations import CONFIRMED_FOR_MINUTES, is_confirmed, note_confirmation
from wordlesite.accounts.forms import ConfirmPasswordForm
from wordlesite.accounts.sso import identities
from wordlesite.accounts.sso.configuration import may_lead_to_the_provider
from wordlesite.accounts.sso.provider import Identity, Provider, Trip
from wordlesite.accounts.ways_in import View, has_only_the_provider, is_connected, provider_name


class Purpose(StrEnum):
    """Why a browser goes to the provider. Each value is the route of the page where it starts."""

    SIGN_IN = "account_login"
    CONFIRM = "sso_confirm"
    CONNECT = "sso_connect"


def needs_a_provider(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not settings.OIDC_URL:
            raise Http404
        return view(request)

    return never_cache(guarded)


@login_not_required
@needs_a_provider
@csrf_exempt
def sign_in(request: HttpRequest) -> HttpResponse:
    """Checks the CSRF token only if it acts, since a sign-in in another tab has replaced it."""
    then = get_next_redirect_url(request) or home()
    if request.user.is_authenticated:
        return HttpResponseRedirect(then)
    if request.method != "POST":
        return redirect(Purpose.SIGN_IN)
    response: HttpResponse = _begin_sign_in(request, then)
    return response


@csrf_protect
@rate_limit(action="single_sign_on")  # type: ignore[untyped-decorator]
def _begin_sign_in(request: HttpRequest, then: str) -> HttpResponse:
    return _go_to_provider(request, Purpose.SIGN_IN, then)


@needs_a_provider
@login_required
@may_lead_to_the_provider
def confirm(request: HttpRequest) -> HttpResponse:
    then = get_next_redirect_url(request) or reverse("account")
    if not is_connected(signed_in_user(request)):
        return redirect("account")
    if is_confirmed(request):
        return HttpResponseRedirect(then)
    if request.method == "POST":
        return _go_to_provider(request, Purpose.CONFIRM, then)
    return render(request, "accounts/sso/confirm.html", {"then": then})


@needs_a_provider
@login_required
@may_lead_to_the_provider
def connect(request: HttpRequest) -> HttpResponse:
    if is_connected(signed_in_user(request)):
        return redirect("account")
    form = ConfirmPasswordForm(request)
    if not form.is_valid():
        return render(request, "accounts/sso/connect.html", {"form": form})
    return _go_to_provider(request, Purpose.CONNECT, reverse("account"))


@needs_a_provider
@login_required
def disconnect(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    if not is_connected(user):
        return redirect("account")
    form = ConfirmPasswordForm(request)
    # `identities.disconnect` refuses such an account, which has no password to ask for.
    if not has_only_the_provider(user) and not form.is_valid():
        return render(request, "accounts/sso/disconnect.html", {"form": form})
    identities.disconnect(user)
    message = _("Your account is disconnected from {provider}.")
    messages.success(request, fill(message, provider=provider_name()))
    return redirect("account")


@login_not_required
@needs_a_provider
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    provider = Provider(request)
    try:
        trip = provider.end_trip()
    except Refusal as refusal:
        return _failed(request, refusal, Purpose.SIGN_IN, home())
    try:
        return _arrive(request, trip, provider.identify(trip))
    except Refusal as refusal:
        return _failed(request, refusal, trip.purpose, trip.then)


def _go_to_provider(request: HttpRequest, purpose: Purpose, then: str) -> HttpResponse:
    try:
        return Provider(request).begin(purpose, then, afresh=purpose != Purpose.SIGN_IN)
    except Refusal as refusal:
        return _failed(request, refusal, purpose, then)


def _arrive(request: HttpRequest, trip: Trip, identity: Identity) -> HttpResponse:
    if trip.purpose == Purpose.SIGN_IN:
        return _open_account(request, identity, trip.then)
    if request.user.pk != trip.user_id:
        raise Forbidden("signed_out", _("You were signed out meanwhile, so nothing was done."))
    if trip.purpose == Purpose.CONNECT:
        identities.connect(signed_in_user(request), identity)
        message = _("Your account is connected to {provider}.")
        messages.success(request, fill(message, provider=provider_name()))
    else:
        _accept_confirmation(request, identity)
    return HttpResponseRedirect(trip.then)


def _open_account(request: HttpRequest, identity: Identity, then: str) -> HttpResponse:
    user, is_new = identities.find_or_make_account(identity)
    if is_new:
        user_signed_up.send(User, request=request, user=user)
    # It turns a deactivated account away.
    response: HttpResponse = perform_login(request, user, redirect_url=then, signup=is_new)
    return response


def _accept_confirmation(request: HttpRequest, identity: Identity) -> None:
    if identities.owner_of(identity) != request.user:
        message = _("You signed in as someone else. Use the sign-in that belongs to this account.")
        raise Forbidden("someone_else", message)
    note_confirmation(request)
    message = ngettext(
        "You will not be asked again for {minutes} minute.",
        "You will not be asked again for {minutes} minutes.",
        CONFIRMED_FOR_MINUTES,
    )
    messages.success(request, fill(message, minutes=CONFIRMED_FOR_MINUTES))


def _failed(request: HttpRequest, refusal: Refusal, start: str, then: str) -> HttpResponse:
    context = {"refusal": refusal, "again": reverse(start, query={"next": then})}
    return render(request, "accounts/sso/failed.html", context, status=refusal.status)
