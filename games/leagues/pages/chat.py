from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods

from games.leagues.chat import webhooks
from games.leagues.chat.services import is_slack_workflow, shown_failure
from games.leagues.language import language_of, set_language
from games.models import League
from games.models.leagues import Webhook
from sitekit.languages import offered_languages
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user


class AddressForm(forms.Form):
    address = forms.CharField(
        label=gettext_lazy("Webhook address"),
        widget=forms.URLInput({"autocomplete": "off", "dir": "ltr"}),
        help_text=gettext_lazy(
            "From Slack's Incoming Webhooks, or a Discord channel's Integrations."
        ),
    )


class _ChatForm(AddressForm):
    def __init__(self, league: League, webhook: Webhook | None, data: QueryDict | None) -> None:
        initial = {"address": webhook and webhook.address, "language": language_of(league)}
        super().__init__(data, initial=initial)
        if len(offered := offered_languages()) > 1:
            self.fields["language"] = forms.ChoiceField(
                label=_("Language of the messages"),
                choices=[(code, capfirst(name)) for code, name in offered.items()],
                required=False,
                widget=forms.Select({"translate": "no"}),
                # So that a page that was opened earlier does not put an old language back.
                show_hidden_initial=True,
            )
            # The language can be saved before there is a webhook.
            self.fields["address"].required = webhook is not None or "test" in self.data

    @property
    def new_language(self) -> str | None:
        chosen: str | None = self.cleaned_data.get("language")
        return chosen if "language" in self.changed_data else None

    def clean(self) -> None:
        if not (self.errors or self.cleaned_data["address"] or self.new_language):
            self.add_error("address", self.fields["address"].error_messages["required"])


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
@sensitive_post_parameters()
@once
def chat(request: HttpRequest, league_id: int) -> HttpResponse:
    league = get_object_or_404(signed_in_user(request).owned_leagues, pk=league_id)
    webhook = Webhook.objects.filter(league=league).first()
    form = _ChatForm(league, webhook, request.POST or None)
    if request.method == "POST":
        try:
            if _act(request, league, form):
                return redirect("league-chat", league.pk)
        except Refusal as refusal:
            form.add_error(None, refusal.message)
    context = {
        "league": league,
        "webhook": webhook,
        "failure": webhook and shown_failure(webhook.failure),
        "is_workflow": webhook is not None and is_slack_workflow(webhook.address),
        "form": form,
    }
    return render(request, "games/leagues/chat.html", context)


def _act(request: HttpRequest, league: League, form: _ChatForm) -> bool:
    owner, now = signed_in_user(request), timezone.now()
    if "remove" in request.POST:
        webhooks.remove_webhook(league, owner)
        messages.success(request, _("The league has no webhook now."))
        return True
    if not form.is_valid():
        return False
    if address := form.cleaned_data["address"]:
        link = request.build_absolute_uri(league.get_absolute_url())
        webhooks.set_webhook(league, address, link, owner, now)
    # Before the test is asked for, which the scheduler may send at once.
    if language := form.new_language:
        set_language(league, language, owner)
        messages.success(request, _("The language of the messages is saved."))
    if "test" in request.POST:
        webhooks.ask_for_test(league, owner, now)
    if address:
        messages.success(request, _("The address is saved."))
    return True
