from django.conf import settings
from django.db import models


class ApiToken(models.Model):
    """Only a hash of the key is stored, so a leaked database lets nobody in."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=40)
    key_hash = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)
    last_used_at = models.DateTimeField(null=True, editable=False)

    class Meta:
        ordering = ["created_at"]
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name


class SignUpSwitch(models.Model):
    """The admins' switch. It has one row at most, and none means open."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    is_open = models.BooleanField("sign-ups are open", default=True)
    # The code in the link that lets someone sign up on a members-only site. Empty until made.
    invitation = models.CharField(max_length=32, blank=True, editable=False)

    class Meta:
        verbose_name = verbose_name_plural = "sign-ups"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_sign_up_switch")]

    def __str__(self) -> str:
        return f"Sign-ups {'open' if self.is_open else 'closed'}"
