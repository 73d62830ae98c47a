import json
from base64 import b64decode
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import IntegrityError

from arena.entries import submissions
from arena.entries.export import submissions_of
from arena.judge import Kind
from arena.models import Report, Source, Status, Submission
from arena.queue import confinement, turns
from sitekit.refusals import Conflict, Forbidden, Refusal, TooLarge, TooMany
from solver.words import Rulebook
from tests.arena.factories import FIRST_CANDIDATE, NOON, enter, fresh, queued
from tests.races import race

pytestmark = pytest.mark.django_db

TREE = b"salet,brond,aback\n"


def submit(author, content=FIRST_CANDIDATE, name="Bot", now=NOON):
    return submissions.submit(author, name=name, rulebook=Rulebook.GOLF, content=content, now=now)


def test_the_content_tells_the_kind(user):
    assert [submit(user, content).kind for content in (FIRST_CANDIDATE, TREE)] == [
        "program",
        "tree",
    ]


def test_a_program_and_a_tree_have_their_own_size_limits(user, settings):
    settings.ARENA_MAX_PROGRAM_BYTES, settings.ARENA_MAX_TREE_BYTES = 100, 200
    assert submit(user, FIRST_CANDIDATE.ljust(100)).size_bytes == 100
    assert submit(user, TREE.ljust(200)).size_bytes == 200
    with pytest.raises(TooLarge, match=r"100\sbytes for a program"):
        submit(user, FIRST_CANDIDATE.ljust(101))
    with pytest.raises(TooLarge, match=r"200\sbytes for a tree"):
        submit(user, TREE.ljust(201))


def test_an_account_may_have_two_waiting_for_a_verdict(user, make_user):
    first, _ = submit(user), submit(user)
    turns.claim_next(NOON)
    with pytest.raises(TooMany, match="2 waiting"):
        submit(user)
    assert submit(make_user("bob"))
    submissions.withdraw(first, NOON)
    assert submit(user)


def test_the_21st_upload_in_an_hour_is_told_when_to_return_even_after_withdrawals(user):
    for minute in range(20):
        submissions.withdraw(submit(user, now=NOON + timedelta(minutes=minute)), NOON)
    with pytest.raises(TooMany) as refused:
        submit(user, now=NOON + timedelta(minutes=45))
    assert refused.value.headers == {"Retry-After": "900"}
    assert submit(user, now=NOON + timedelta(minutes=60))


@pytest.mark.django_db(transaction=True)
def test_racing_uploads_do_not_slip_past_the_limit(user):
    def attempt():
        try:
            return submit(user, TREE)
        except TooMany:
            return None

    assert len(list(filter(None, race(attempt, 8)))) == Submission.objects.count() == 2


def test_without_a_sandbox_programs_are_refused_with_the_reason(admin_user):
    confinement.report("This kernel has no Landlock.")
    with pytest.raises(Forbidden, match="no Landlock"):
        submit(admin_user)
    assert submit(admin_user, TREE)


def test_with_the_sandbox_off_programs_are_for_staff_only(user, admin_user, settings):
    settings.ARENA_SANDBOX = False
    with pytest.raises(Forbidden, match="staff only"):
        submit(user)
    assert submit(user, TREE)
    assert submit(admin_user)


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        ("  two\r\n lines\t", "two lines"),
        ("a\0b\x1b\u202ec\ud800", "abc"),
        ("👩\u200d💻 <b>", "👩\u200d💻 <b>"),
        ("x" * 200, "x" * 60),
    ],
)
def test_a_name_is_one_visible_line(user, given, stored):
    assert fresh(submit(user, name=given)).name == stored


def test_an_invisible_name_is_refused(user):
    with pytest.raises(Refusal, match="name"):
        submit(user, name="\u200b \u200d")


def test_a_withdrawn_entry_can_return_but_not_one_that_was_never_judged(user):
    entry, unjudged = enter(user, (1, 2)), queued(user)
    for submission in (entry, unjudged):
        submissions.withdraw(submission, NOON)
    assert turns.claim_next(NOON) is None
    submissions.restore(entry)
    assert entry.is_entry
    with pytest.raises(Conflict):
        submissions.restore(unjudged)


def test_an_author_cannot_undo_an_admins_hiding(user):
    entry = enter(user, (1, 2))
    submissions.set_hidden(entry, True)
    submissions.withdraw(entry, NOON)
    submissions.restore(entry)
    assert not entry.is_entry


@pytest.mark.parametrize(
    "nonsense",
    [
        {"author": None},
        {"house_slug": "entropy"},
        {"status": Status.RUNNING},
        {"status": Status.DONE},
        {"verdict": "crashed"},
        {"status": Status.DONE, "verdict": "accepted"},
        {"rank_key": "0001"},
    ],
)
def test_the_database_refuses_impossible_states(user, nonsense):
    queued(user)
    with pytest.raises(IntegrityError):
        Submission.objects.update(**nonsense)


def test_a_source_has_the_number_of_the_submission_that_brought_it(user):
    first = queued(user)
    copy = submissions.copy_to(first.board, first, NOON)
    later = queued(user, TREE, kind=Kind.TREE)
    assert bytes(Source.objects.get(pk=later.pk).content) == TREE
    assert not Source.objects.filter(pk=copy.pk).exists()


def test_deleting_a_user_removes_their_submissions_and_no_others(user, make_user):
    enter(user, (1, 2))
    kept = enter(make_user("bob"), (1, 2))
    user.delete()
    for model in (Submission, Source, Report):
        assert [row.pk for row in model.objects.all()] == [kept.pk]


def test_an_export_is_json_with_every_byte_of_the_users_own_sources(user, make_user):
    utf16 = TREE.decode().encode("utf-16")
    enter(user, (1, 2), log="hello")
    queued(user, utf16, kind=Kind.TREE)
    enter(make_user("bob"), (1, 2))
    program, tree = json.loads(json.dumps(submissions_of(user)))
    assert (program["source"], program["log"]) == (FIRST_CANDIDATE.decode(), "hello")
    assert program["histogram"] == [1, 2]
    assert b64decode(tree["source_base64"]) == utf16


def test_everything_survives_a_dump_and_a_load(user, tmp_path):
    def rows():
        steady = [f.attname for f in Submission._meta.fields if not f.name.endswith("_at")]
        return list(Submission.objects.values(*steady, "source__content", "report__notes"))

    enter(None, (1, 2), notes=("Skipped line 1.",))
    queued(user, bytes(range(256)))
    turns.claim_next(NOON)
    before, dump = rows(), tmp_path / "arena.json"
    call_command("dumpdata", "arena", output=dump, verbosity=0)
    Submission.objects.all().delete()
    call_command("loaddata", dump, verbosity=0)
    assert sorted(rows(), key=str) == sorted(before, key=str)
