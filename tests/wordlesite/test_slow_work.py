"""Files are read and passwords hashed outside transactions, which on SQLite hold up each guess."""

import pytest
from django.contrib.auth import base_user
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection

from arena.models import Member, Submission
from arena.submitting.destinations import choice_of
from sitekit import decoding
from solver.wordlist import WordList
from tests.arena.contests import factories
from tests.arena.contests.test_organisers_pages import FORM, NEW, files
from tests.stack.programs import FIRST_CANDIDATE
from tests.wordlesite.accounts.test_accounts import sign_up

pytestmark = pytest.mark.django_db(transaction=True)

ONE_COPY = {"csrfmiddlewaretoken": "of one page"}


@pytest.fixture
def in_transaction(monkeypatch):
    """For each call of the function that is watched: was a transaction open?"""

    def watch(owner, name):
        calls, function = [], getattr(owner, name)

        def watched(*args, **kwargs):
            calls.append(connection.in_atomic_block)
            return function(*args, **kwargs)

        monkeypatch.setattr(owner, name, watched)
        return calls

    return watch


@pytest.mark.parametrize("to_a_contest", [False, True])
def test_an_upload_is_decoded_before_any_lock(in_transaction, client_of, user, to_a_contest):
    contest = factories.contest()
    Member.objects.create(contest=contest, user=user)
    rules = choice_of(contest) if to_a_contest else "golf"
    upload = {"name": "Bot", "file": SimpleUploadedFile("bot.py", FIRST_CANDIDATE.encode())}
    decodings = in_transaction(decoding.chardet, "detect")
    client_of(user).post("/arena/submit/", {"rules": rules, **upload, **ONE_COPY})
    assert Submission.objects.get(author=user).board.contest == (contest if to_a_contest else None)
    assert set(decodings) == {False}


def test_a_contests_lists_are_read_before_any_lock(in_transaction, client_of):
    lists = files(practice="crane moist spilt", sealed="bulky fuzzy vivid")
    builds = in_transaction(WordList, "of")
    assert client_of(factories.organiser()).post(NEW, FORM | lists | ONE_COPY).status_code == 302
    assert set(builds) == {False}


def test_a_new_password_is_hashed_before_any_lock(in_transaction):
    hashings = in_transaction(base_user, "make_password")
    assert sign_up("grace").status_code == 302
    assert set(hashings) == {False}
