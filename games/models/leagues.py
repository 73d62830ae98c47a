import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse


def new_invite_code() -> str:
    return secrets.token_urlsafe(16)


class League(models.Model):
    name = models.CharField(max_length=40)
    # No cascade: games.receivers hands the league on when its owner's account is deleted.
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.DO_NOTHING, related_name="owned_leagues"
    )
    invite_code = models.CharField(max_length=32, unique=True, default=new_invite_code)

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.pk])


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="memberships")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["league", "user"], name="a_member_once")]

    def __str__(self) -> str:
        return f"{self.user} in {self.league}"
