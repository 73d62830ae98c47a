from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games.leagues.chat import webhooks
from games.leagues.chat.services import is_slack_workflow
from games.models import League
from games.models.leagues import Webhook
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user


class AddressForm(forms.Form):
    address = forms.CharField(
        label="Webhook address",
        widget=forms.URLInput({"autocomplete": "off"}),
        help_text="From Slack's Incoming Webhooks, or a Discord channel's Integrations.",
    )


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
@sensitive_post_parameters()
@once
def chat(request: HttpRequest, league_id: int) -> HttpResponse:
    league = get_object_or_404(signed_in_user(request).owned_leagues, pk=league_id)
    webhook = Webhook.objects.filter(league=league).first()
    form = AddressForm(request.POST or None, initial={"address": webhook and webhook.address})
    if request.method == "POST":
        try:
            if _act(request, league, form):
                return redirect("league-chat", league.pk)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    is_workflow = webhook is not None and is_slack_workflow(webhook.address)
    context = {"league": league, "webhook": webhook, "is_workflow": is_workflow, "form": form}
    return render(request, "games/leagues/chat.html", context)


def _act(request: HttpRequest, league: League, form: AddressForm) -> bool:
    owner, now = signed_in_user(request), timezone.now()
    if "remove" in request.POST:
        webhooks.remove_webhook(league, owner)
        messages.success(request, "The league has no webhook now.")
        return True
    if not form.is_valid():
        return False
    link = request.build_absolute_uri(league.get_absolute_url())
    webhooks.set_webhook(league, form.cleaned_data["address"], link, owner, now)
    if "test" in request.POST:
        webhooks.ask_for_test(league, owner, now)
    messages.success(request, "The address is saved.")
    return True
