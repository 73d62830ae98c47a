from django.conf import settings
from django.db import models
from django.db.models import F, Q

WIN_COLUMNS = ("won_in_1", "won_in_2", "won_in_3", "won_in_4", "won_in_5", "won_in_6")
_WON = sum((F(column) for column in WIN_COLUMNS[1:]), F(WIN_COLUMNS[0]))


class BroughtRecord(models.Model):
    """What another site's statistics showed, for an account or a browser. It rests on trust.

    It does not point at a `Player`, because that outlives a deleted account and this must not.
    """

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="brought_record",
        null=True,
        blank=True,
    )
    visitor_key = models.UUIDField(null=True, blank=True, unique=True, editable=False)
    played = models.PositiveIntegerField()
    won_in_1 = models.PositiveIntegerField(default=0)
    won_in_2 = models.PositiveIntegerField(default=0)
    won_in_3 = models.PositiveIntegerField(default=0)
    won_in_4 = models.PositiveIntegerField(default=0)
    won_in_5 = models.PositiveIntegerField(default=0)
    won_in_6 = models.PositiveIntegerField(default=0)
    current_streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    as_of = models.DateField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(
                name="a_brought_record_has_one_owner",
                condition=Q(user__isnull=False, visitor_key__isnull=True)
                | Q(user__isnull=True, visitor_key__isnull=False),
            ),
            models.CheckConstraint(
                name="a_brought_records_figures_agree",
                condition=Q(
                    played__gte=_WON, best_streak__lte=_WON, current_streak__lte=F("best_streak")
                ),
            ),
        ]

    def __str__(self) -> str:
        return f"Record of {self.played} games, as of {self.as_of}"

    @property
    def wins(self) -> list[int]:
        return [getattr(self, column) for column in WIN_COLUMNS]

    @property
    def counts(self) -> list[int]:
        """Games by score, from 1 to a loss."""
        return [*self.wins, self.played - sum(self.wins)]
