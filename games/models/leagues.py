import secrets
from datetime import datetime

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from sitekit.names import require_name
from sitekit.refusals import as_form_error

MAX_NAME_LENGTH = 40
MAX_ADDRESS_LENGTH = 500


def new_invite_code() -> str:
    return secrets.token_urlsafe(16)


def league_name(typed: str) -> str:
    return require_name(typed, MAX_NAME_LENGTH, _("Give the league a name that can be seen."))


class League(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # No cascade: games/leagues/receivers.py hands the league on when its owner's account is
    # deleted.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="owned_leagues"
    )
    invite_code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    # Read it through `language_of`. Empty stands for the site's.
    language = models.CharField(max_length=16, blank=True, default="", db_default="")

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])

    def clean(self) -> None:
        """Every form calls this, the admin's too. A name left empty has its own error."""
        with as_form_error("name"):
            self.name = self.name and league_name(self.name)


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="a_member_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.league}"


class MonthRoster(models.Model):
    """The members of a league as a month closed, who alone can win it."""

    league = models.ForeignKey(League, models.CASCADE, related_name="rosters", db_index=False)
    month = models.DateField()  # Its first day.
    players = models.JSONField()  # Ids of players, which outlast their accounts.

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["league", "month"], name="one_roster_a_month")
        ]

    def __str__(self) -> str:
        return f"Roster of league {self.league_id} in {self.month:%Y-%m}"


class Webhook(models.Model):
    """Whoever has the address can post to the channel, so it is in no admin page, log or error."""

    league = models.OneToOneField("games.League", models.CASCADE, primary_key=True)
    address = models.CharField(max_length=MAX_ADDRESS_LENGTH)
    league_link = models.TextField()  # The scheduler has no request to learn the site's name from.

    # The last puzzle whose message was sent, is on its way, or was given up.
    done_through = models.IntegerField()
    # The last puzzle whose message set out and is not known to have arrived.
    undelivered = models.IntegerField(null=True, blank=True)
    # The service said that the webhook is gone. Nothing is sent until the owner saves it again.
    is_paused = models.BooleanField(default=False, db_default=False)
    tries = models.PositiveSmallIntegerField(default=0)
    not_before = models.DateTimeField(null=True, blank=True)
    test_asked_at = models.DateTimeField(null=True, blank=True)
    test_is_waiting = models.BooleanField(default=False)

    delivered_at = models.DateTimeField(null=True, blank=True)
    failed_at = models.DateTimeField(null=True, blank=True)
    failure = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Webhook of league {self.pk}"

    @property
    def is_failing(self) -> bool:
        return self.failed_at is not None and self.failed_at == self._last_outcome_at

    @property
    def test_has_no_outcome(self) -> bool:
        """Also while the scheduler waits for the service's reply."""
        asked, outcome = self.test_asked_at, self._last_outcome_at
        return self.test_is_waiting or (asked is not None and (outcome is None or outcome < asked))

    @property
    def _last_outcome_at(self) -> datetime | None:
        return max(filter(None, [self.delivered_at, self.failed_at]), default=None)
