"""What leagues do when an account is deactivated or deleted."""

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models.signals import post_save, pre_delete, pre_save
from django.dispatch import receiver

from games.leagues.membership import hand_on_if_deactivated, leagues_of, leave_league, lock_members


@receiver(pre_save, sender=User)
def keep_closed_months(instance: User, update_fields: frozenset[str] | None, **_: object) -> None:
    """Stores the rosters of closed months before an account is deactivated or reactivated."""
    if instance.pk is None or (update_fields is not None and "is_active" not in update_fields):
        return
    if User.objects.filter(pk=instance.pk).exclude(is_active=instance.is_active).exists():
        for league in leagues_of(instance):
            with transaction.atomic():
                lock_members(league)


@receiver(post_save, sender=User)
def hand_on_a_deactivated_owners_leagues(instance: User, **_: object) -> None:
    if not instance.is_active:
        for league in instance.owned_leagues.all():
            hand_on_if_deactivated(league)


@receiver(pre_delete, sender=User)
def hand_over_leagues(instance: User, **_: object) -> None:
    # Leave every league, owned or not. Otherwise, when several accounts are deleted together, this
    # one could inherit a league from another of them.
    for league in leagues_of(instance):
        leave_league(league, instance)
