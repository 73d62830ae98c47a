"""What contests do when an account is deleted."""

from django.contrib.auth.models import User
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from arena.contests.models import Contest, Repeat


@receiver(pre_delete, sender=User)
def end_the_repeats(instance: User, **_: object) -> None:
    """Members may finish the round that they have entered, but nobody is left to run another."""
    Contest.objects.filter(organiser=instance, unsealed_at=None).update(repeat=Repeat.NEVER)
