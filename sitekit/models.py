from django.db import models


class Receipt(models.Model):
    """Proof that one copy of a form was sent and acted on. It holds nothing of what was in it."""

    digest = models.CharField(max_length=64, primary_key=True)
    location = models.TextField(help_text="Where the form led.")
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.digest


class LanguageLimit(models.Model):
    """The languages that the admins let people choose from. It has one row at most."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    # Empty offers every language, and any that an upgrade brings.
    codes = models.JSONField(default=list, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_language_limit")]

    def __str__(self) -> str:
        return "Languages"
