"""What makes the cached leaderboards out of date."""

from django.contrib.auth.models import User
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from games.figures.changes import rankings_changed
from games.leaderboard.rankings import drop_rankings_on_commit


@receiver([post_save, post_delete], sender=User)
def rank_again(
    created: bool = False, update_fields: frozenset[str] | None = None, **_: object
) -> None:
    if not created and (update_fields is None or update_fields & {"is_active", "username"}):
        drop_rankings_on_commit()


@receiver(rankings_changed)
def drop_rankings(**_: object) -> None:
    drop_rankings_on_commit()
