from datetime import datetime

from django.db import models

MAX_ADDRESS_LENGTH = 500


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
