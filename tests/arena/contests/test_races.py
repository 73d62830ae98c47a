from datetime import timedelta
from threading import Event

import pytest
from django.db import transaction
from django.utils import timezone

from arena.contests.closing import advance_contests
from arena.contests.taking_part import submit_to_contest
from arena.models import Submission
from arena.models.contests import Contest
from sitekit.refusals import Conflict
from tests.arena.contests import factories
from tests.arena.contests.factories import close, pass_the_deadline, send
from tests.arena.factories import judge_all
from tests.arena.sandbox.programs import needs_sandbox
from tests.races import meanwhile, race
from tests.stack.programs import FIRST_CANDIDATE

pytestmark = [pytest.mark.django_db(transaction=True), needs_sandbox]

# Long enough for the other thread to reach the lock. If it has not, the outcome is the same.
HEAD_START_SECONDS = 0.3


@pytest.fixture
def due():
    contest = factories.contest(size=5)
    pass_the_deadline(contest)
    return contest


def upload_in_time(user, contest):
    now = contest.closes_at - timedelta(seconds=1)
    return submit_to_contest(user, contest, name="Bot", content=FIRST_CANDIDATE.encode(), now=now)


def advance():
    advance_contests(timezone.now())


def test_the_close_waits_for_an_upload_that_is_in_its_transaction(user, due):
    stored = Event()

    def close_once_stored():
        assert stored.wait(30)
        advance()

    with meanwhile(close_once_stored) as closing, transaction.atomic():
        upload_in_time(user, due)
        stored.set()
        Event().wait(HEAD_START_SECONDS)
    closing.result()
    assert Contest.objects.get().unsealed_at is None
    close(due)
    assert due.members.get().verdict == "accepted"


def test_an_upload_that_the_close_overtakes_is_refused_and_not_kept(user, due):
    unsealed = Event()

    def upload_once_unsealed():
        assert unsealed.wait(30)
        upload_in_time(user, due)

    with meanwhile(upload_once_unsealed) as uploading, transaction.atomic():
        advance()
        unsealed.set()
        Event().wait(HEAD_START_SECONDS)
    with pytest.raises(Conflict, match="has closed"):
        uploading.result()
    assert not user.submissions.exists()


def test_schedulers_at_once_give_each_final_program_one_judging(make_user, caplog):
    contest = factories.contest(size=5, repeat="weekly")
    for name in "abc":
        send(make_user(name), contest)
    judge_all()
    pass_the_deadline(contest)
    race(advance, 4)
    factories.drop_the_house()
    race(judge_all, 2)
    race(advance, 4)
    finals = Submission.objects.filter(board__sealed=True).order_by("author")
    assert [(str(each.author), each.tries) for each in finals] == [(name, 1) for name in "abc"]
    assert [each.is_final for each in Contest.objects.order_by("pk")] == [True, False]
    assert "could not move on" not in caplog.text
