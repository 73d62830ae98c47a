"""What is kept of a group chat's export, besides its results."""

from django.db import models

from games.models.leagues import League
from games.models.outside import Sender


class ChatImport(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="chat_imports")
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Import of {self.created_at:%Y-%m-%d}"


class ChatName(models.Model):
    """Finds a sender again in the next import, whatever the owner has called them since."""

    sender = models.ForeignKey(Sender, models.CASCADE, related_name="chat_names")
    # A keyed hash of the league and the name, which may be a phone number.
    digest = models.CharField(max_length=64, unique=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Chat name of sender {self.sender_id}"
