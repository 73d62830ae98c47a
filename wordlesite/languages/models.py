from django.conf import settings
from django.db import models

from sitekit.models import LanguageLimit


class LanguageChoice(models.Model):
    """What an account has chosen in Settings. An empty code is "Automatic"."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="language_choice"
    )
    code = models.CharField(max_length=15, blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.code


class OfferedLanguages(LanguageLimit):
    """Gives the limit its page and its permissions in the admin."""

    class Meta:
        proxy = True
        default_permissions = ("change", "view")
        verbose_name = verbose_name_plural = "offered languages"
