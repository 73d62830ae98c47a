"""What contests do when an account is deleted, or entries are ranked."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from arena.contests.standings import standings_of
from arena.entries.ranks import ranks_wanted
from arena.models import Submission
from arena.models.contests import Contest, Repeat


@receiver(pre_delete, sender=User)
def end_the_repeats(instance: User, **_: object) -> None:
    """When an organiser is deleted, the current round of each contest goes on, but is its last."""
    Contest.objects.filter(organiser=instance, unsealed_at=None).update(repeat=Repeat.NEVER)


@receiver(ranks_wanted)
def rank_in_contests(entries: Sequence[Submission], **_: object) -> None:
    """Gives each member's final program the member's rank. Their other entries get none."""
    unranked = {entry.pk: entry for entry in entries if entry.rank is None}
    their_boards = {entry.board_id for entry in unranked.values()}
    for contest in Contest.objects.filter(boards__in=their_boards).distinct():
        for standing in standings_of(contest):
            if standing.program and (entry := unranked.get(standing.program.pk)):
                entry.rank = standing.rank
