"""What is kept of a group chat's export, besides its results."""

from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.models.leagues import League
from games.models.outside import Sender


class ChatImport(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="chat_imports")
    created_at = models.DateTimeField()
    # Set only while it is being written or undone, and renewed with each batch.
    worked_on_at = models.DateTimeField(null=True, blank=True)

    added = models.PositiveIntegerField(default=0)
    repeated = models.PositiveIntegerField(default=0)
    unclear_count = models.PositiveIntegerField(default=0)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["league"],
                condition=Q(worked_on_at__isnull=False),
                name="one_chat_import_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"Import of {self.created_at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("league-import-report", args=[self.league_id, self.pk])


class ChatName(models.Model):
    """Finds a sender again in the next import, whatever the owner has called them since."""

    sender = models.ForeignKey(Sender, models.CASCADE, related_name="chat_names")
    # A keyed hash of the league and the name, which may be a phone number.
    digest = models.CharField(max_length=64, unique=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Chat name of sender {self.sender_id}"


class UnclearResult(models.Model):
    """A line of an import's report. It has numbers and scores, and none of the message's words."""

    chat_import = models.ForeignKey(ChatImport, models.CASCADE, related_name="unclear_results")
    # Not the sender itself, so that the line follows a merge. None if the message had no sender.
    chat_name = models.ForeignKey(
        ChatName, models.CASCADE, related_name="unclear_results", null=True, blank=True
    )
    number = models.PositiveIntegerField(null=True, blank=True)
    code = models.CharField(max_length=32)
    params = models.JSONField(default=dict)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Unclear result of import {self.chat_import_id}"
