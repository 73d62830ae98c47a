from datetime import timedelta

from django.contrib.auth.models import Permission, User
from django.utils import timezone

from arena.contests.closing import GRACE, advance_contests
from arena.contests.organising import make_contest
from arena.contests.taking_part import submit_to_contest
from arena.models import Job, Submission
from arena.models.contests import Contest
from arena.queue import turns
from tests.arena.factories import accepted, first_candidate_tree, judge_all, record
from tests.stack.programs import FIRST_CANDIDATE
from wordlists.models import ORIGINAL_KEY


def organiser(name="teacher"):
    user, _ = User.objects.get_or_create(username=name)
    user.user_permissions.add(Permission.objects.get(codename="add_contest"))
    return User.objects.get(pk=user.pk)


def contest(own_lists=None, with_house=False, **fields):
    """Private, open for a day, on lists of 40."""
    now = timezone.now()
    defaults = {
        "name": "Autumn",
        "public": False,
        "opens_at": now,
        "closes_at": now + timedelta(1),
        "rulebook": "golf",
        "word_list_id": ORIGINAL_KEY,
        "size": 40,
    }
    made = make_contest(organiser(), Contest(**defaults | fields), now, own_lists)
    if not with_house:
        drop_the_house()
    return made


def drop_the_house():
    Submission.objects.filter(author=None, board__contest__isnull=False).delete()
    Job.objects.filter(board__contest__isnull=False).delete()


def send(user, contest, source=FIRST_CANDIDATE, name="Bot"):
    return submit_to_contest(user, contest, name=name, content=source.encode(), now=timezone.now())


def rule_on_all():
    """`FIRST_CANDIDATE` gets a ready ruling, and everything else goes to the real judge."""
    for submission in turns.in_turn_order().select_related("source", "board"):
        if bytes(submission.source.content) == FIRST_CANDIDATE.encode():
            tree = first_candidate_tree(submission.board.words.answers)
            record(submission, accepted(tree))
    judge_all()


def pass_the_deadline(contest):
    past = timezone.now() - GRACE
    Contest.objects.filter(pk=contest.pk).update(opens_at=past - timedelta(1), closes_at=past)
    contest.refresh_from_db()


def close(contest, with_house=False, judge=rule_on_all):
    """All the way to final."""
    pass_the_deadline(contest)
    for _ in range(2):
        judge()
        advance_contests(timezone.now())
        if not with_house:
            drop_the_house()
    contest.refresh_from_db()
