"""What pages and the admin say of a submission that is off the board."""

import pytest

from arena.entries import submissions
from arena.judge import Ruling, Verdict
from sitekit.refusals import Conflict
from tests.arena.entries.test_admin import act
from tests.arena.factories import NOON, enter, fresh, judge_all, judged, queued
from tests.pages import on_one_line
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM

pytestmark = pytest.mark.django_db

STATES = {
    "standing": lambda entry: None,
    "rejudged": lambda entry: submissions.rejudge(entry, NOON),
    "withdrawn": lambda entry: submissions.withdraw(entry, NOON),
    "hidden": lambda entry: submissions.set_hidden(entry, True),
}


def change(client, entry, action):
    return client.post(f"/arena/entries/{entry.pk}/change/", {"action": action}, follow=True)


@pytest.mark.parametrize("state", STATES)
def test_a_source_is_called_public_only_if_a_stranger_can_read_it(ada, client, user, state):
    entry = enter(user)
    STATES[state](entry)
    said = change(ada, entry, "publish").text
    source = f"/arena/entries/{entry.pk}/source/"
    readable = client.get(source).status_code == 200
    assert readable == (state in ("standing", "rejudged"))
    assert ("Anyone can read the source now" in said) == readable
    assert ("Published." in ada.get(source).text) == readable


class TestRejudging:
    @pytest.fixture
    def entry(self, user):
        entry = enter(user, log="secret-log")
        submissions.rejudge(entry, NOON)
        return entry

    def test_links_to_the_entry_say_what_is_happening(self, client, entry):
        submissions.rejudge(entry, NOON)
        page = entry.get_absolute_url()
        assert "being judged again" in client.get(page).text
        assert client.get(f"{page}tree/").url == page
        assert client.get(f"/api/v1/submissions/{entry.pk}/").json()["status"] == "queued"
        comparison = on_one_line(client.get("/arena/compare/", {"a": entry.pk}))
        assert "no result to compare until" in comparison
        assert {client.get(page + part).status_code for part in ("source/", "log/")} == {404}

    def test_an_entry_withdrawn_meanwhile_can_regain_its_rank(self, ada, client, entry):
        assert "Put it back in the queue" in change(ada, entry, "withdraw").text
        assert client.get(entry.get_absolute_url()).status_code == 404
        change(ada, entry, "restore")
        judge_all()
        assert fresh(entry).is_entry
        assert fresh(entry).histogram == FIRST_CANDIDATE_HISTOGRAM

    def test_what_was_not_public_stays_private(self, client, user, entry):
        submissions.set_hidden(entry, True)
        crashed = judged(user, Ruling(Verdict.CRASHED, "Oops."))
        submissions.rejudge(crashed, NOON)
        for each in (entry, crashed):
            assert client.get(each.get_absolute_url()).status_code == 404
        submissions.withdraw(crashed, NOON)
        with pytest.raises(Conflict):
            submissions.restore(crashed)

    def test_an_entry_that_now_fails_becomes_private(self, client, user):
        entry = enter(user, content=b"def guess(history, candidates): 1 / 0")
        submissions.rejudge(entry, NOON)
        judge_all()
        assert client.get(entry.get_absolute_url()).status_code == 404
        submissions.rejudge(entry, NOON)
        assert client.get(entry.get_absolute_url()).status_code == 404


def test_a_hidden_entry_is_not_promised_the_board(ada, user):
    entry = enter(user)
    submissions.set_hidden(entry, True)
    page = change(ada, entry, "withdraw").text
    assert "Undo the withdrawal" in page
    assert "back on the board" not in page


def test_a_program_that_never_ran_is_not_said_to_have_printed_nothing(ada, user):
    submission = queued(user)
    submissions.withdraw(submission, NOON)
    assert "judging did not finish" in ada.get(f"/arena/entries/{submission.pk}/log/").text


def test_an_admin_reading_a_failure_is_not_told_that_nobody_else_can(admin_client, user):
    crashed = judged(user, Ruling(Verdict.CRASHED, "Oops."))
    assert "Only its author and" in admin_client.get(crashed.get_absolute_url()).text


def test_the_admin_counts_only_what_returned_to_a_board(admin_client, user):
    entry, withdrawn = enter(user, (1, 2)), enter(user, (1, 2))
    submissions.withdraw(withdrawn, NOON)
    act(admin_client, "hide", entry, withdrawn)
    page = act(admin_client, "show", entry, withdrawn).text
    assert "Shown again: 1." in page
    assert "being withdrawn or not accepted: 1." in page
    assert "Left alone, being withdrawn: 1." in act(admin_client, "rejudge", entry, withdrawn).text


@pytest.mark.parametrize("page", ["", "guide/", "optimum/", "golf/", "golf/frontier/", "compare/"])
def test_closed_sign_ups_are_not_advertised(client, settings, page):
    settings.SIGNUPS_OPEN = False
    assert "/accounts/signup/" not in client.get(f"/arena/{page}").text
