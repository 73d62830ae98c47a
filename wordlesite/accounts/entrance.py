"""The pages for signing in and up."""

from allauth.account import views as allauth_views
from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from wordlesite.accounts.members_only import INVITED_TO_COOKIE
from wordlesite.accounts.sign_ups import accept_invitation
from wordlesite.accounts.sso.configuration import may_lead_to_the_provider
from wordlesite.accounts.ways_in import PasswordsAreOff, needs_passwords


@login_not_required
@may_lead_to_the_provider
def sign_in(request: HttpRequest) -> HttpResponse:
    # allauth takes PUT as it does POST.
    if not settings.PASSWORDS and request.method not in ("GET", "HEAD"):
        raise PasswordsAreOff
    response: HttpResponse = allauth_views.login(request)
    return response


sign_up = needs_passwords(may_lead_to_the_provider(allauth_views.signup))


@login_not_required
@needs_passwords
@require_safe
@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    accept_invitation(request, code)
    then = request.GET.get("next") or request.COOKIES.get(INVITED_TO_COOKIE)
    return redirect(reverse("account_signup", query={"next": then} if then else None))
