"""What contests do when an account is deleted, or entries are ranked."""

from collections.abc import Sequence

from django.contrib.auth.models import User
from django.db.models import Q
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from arena.contests.roster.rows import forget_account
from arena.contests.standings import standings_of
from arena.entries.ranks import ranks_wanted
from arena.models import Submission
from arena.models.contests import Contest, Member, Repeat, Series
from sitekit.locks import lock


@receiver(pre_delete, sender=User)
def leave_every_series(instance: User, **_: object) -> None:
    """When an organiser is deleted, the current round of each contest goes on, but is its last."""
    joined = Member.objects.filter(user=instance).values("contest")
    theirs = Contest.objects.filter(
        Q(organiser=instance) | Q(pk__in=joined) | Q(series__roster__user=instance)
    )
    for series in Series.objects.filter(pk__in=theirs.values("series")).order_by("pk"):
        lock(series)
    # Django listed the account's rows before this. A close may since have added rounds and copies.
    Contest.objects.filter(organiser=instance, unsealed_at=None).update(repeat=Repeat.NEVER)
    Submission.objects.filter(author=instance, board__contest__isnull=False).delete()
    forget_account(instance)


@receiver(ranks_wanted)
def rank_in_contests(entries: Sequence[Submission], **_: object) -> None:
    """Gives each member's final program the member's rank. Their other entries get none."""
    unranked = {entry.pk: entry for entry in entries if entry.rank is None}
    their_boards = {entry.board_id for entry in unranked.values()}
    for contest in Contest.objects.filter(boards__in=their_boards).distinct():
        for standing in standings_of(contest):
            if standing.program and (entry := unranked.get(standing.program.pk)):
                entry.rank = standing.rank
