from allauth.account import views as allauth_views
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required, login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from arena.contests.export import contests_of
from arena.entries.export import submissions_of
from games.leagues.chat_exports.reports import unclear_results_of
from games.leagues.export import memberships_of, outside_results_of
from games.players.export import brought_record_of, games_of, practice_games_of
from games.review.habits.keeping import kept_games_of
from sitekit.repeats import acted, once
from sitekit.users import signed_in_user
from sitekit.wording import fill, isolate
from wordlesite.accounts import tokens
from wordlesite.accounts.changes import delete_accounts, set_email
from wordlesite.accounts.confirmations import ask_to_confirm, must_confirm, needs_confirmation
from wordlesite.accounts.forms import ConfirmPasswordForm, EmailForm, TokenForm
from wordlesite.accounts.sso.identities import connections_of
from wordlesite.accounts.ways_in import can_use_password, is_connected, needs_passwords
from wordlesite.languages.choices import choice_of_account


@login_required
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    if request.method == "POST" and must_confirm(request):
        return ask_to_confirm(then=f"{request.path}#tokens")
    return _account_page(request)


@once
def _account_page(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = TokenForm(request.POST if request.method == "POST" else None)
    new_key = None
    if form.is_valid():
        # Shown in this reply, because carrying it over a redirect would mean storing it.
        new_key, form = tokens.create_token(user, form.cleaned_data["name"]), TokenForm()
    context = {
        "form": form,
        "new_key": new_key,
        "tokens": user.api_tokens.all(),
        "has_password": can_use_password(user),
        "is_connected": is_connected(user),
        "must_confirm": must_confirm(request),
    }
    response = render(request, "accounts/account.html", context)
    return acted(response) if new_key else response


@require_POST
@once
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    token = get_object_or_404(signed_in_user(request).api_tokens, pk=token_id)
    tokens.revoke_token(token)
    messages.success(request, fill(_("The token “{token}” is revoked."), token=isolate(token)))
    return redirect("account")


@login_required
@needs_confirmation
def change_email(request: HttpRequest) -> HttpResponse:
    user = signed_in_user(request)
    form = EmailForm(request, initial={"email": user.email})
    if not form.is_valid():
        return render(request, "accounts/email.html", {"form": form})
    set_email(user, form.cleaned_data["email"])
    messages.success(
        request, _("Your address is saved.") if user.email else _("Your address is gone.")
    )
    return redirect("account")


set_password = needs_passwords(login_required(needs_confirmation(allauth_views.password_set)))


@login_not_required
@needs_passwords
def reset_password(request: HttpRequest) -> HttpResponse:
    if not settings.EMAIL_URL:
        return render(request, "accounts/no_mail.html")
    response: HttpResponse = allauth_views.password_reset(request)
    return response


@login_required
@require_safe
@never_cache
def download_data(request: HttpRequest) -> HttpResponse:
    if must_confirm(request):
        # Returning straight to a download would leave the provider's page on the screen.
        return ask_to_confirm(then=f"{reverse('account')}#data")
    user = signed_in_user(request)
    data: dict[str, object] = {
        "account": {"username": user.username, "email": user.email, "joined": user.date_joined},
        "games": games_of(user),
        "practice_games": practice_games_of(user),
        "kept_games": kept_games_of(user),
        "brought_record": brought_record_of(user),
        "leagues": memberships_of(user),
        "outside_results": outside_results_of(user),
        "unclear_outside_results": unclear_results_of(user),
        "submissions": submissions_of(user),
        "contests": contests_of(user),
        "tokens": list(user.api_tokens.values("name", "created_at", "last_used_at")),
    }
    if language := choice_of_account(user):
        data["language"] = language
    if connections := connections_of(user):
        data["single_sign_on"] = connections
    disposition = content_disposition_header(True, "my-data.json")
    return JsonResponse(
        data, json_dumps_params={"indent": 1}, headers={"Content-Disposition": disposition}
    )


@login_required
@needs_confirmation
def delete_account(request: HttpRequest) -> HttpResponse:
    form = ConfirmPasswordForm(request)
    if not form.is_valid():
        return render(request, "accounts/delete.html", {"form": form})
    delete_accounts(User.objects.filter(pk=signed_in_user(request).pk))
    logout(request)
    messages.success(request, _("Your account is deleted."))
    return redirect("me")
