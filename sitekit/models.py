from django.db import models


class Receipt(models.Model):
    """Proof that one copy of a form was sent and acted on. It holds nothing of what was in it."""

    digest = models.CharField(max_length=64, primary_key=True)
    location = models.TextField(help_text="Where the form led.")
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.digest
