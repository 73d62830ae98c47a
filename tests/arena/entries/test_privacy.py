"""Every route that names a submission, as a stranger and as another user."""

import pytest
from django.test import Client

from arena.entries import submissions
from arena.judge import Ruling, Verdict
from tests.arena.factories import NOON, enter, fresh, judged, queued

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

SOURCE = b"def guess(history, candidates): pass  # secret-source"
MARKUP = "<script>alert(1)</script>"
LISTS = [
    *("/arena/", "/arena/golf/", "/arena/golf/frontier/", "/arena/mine/", "/arena/compare/"),
    *("/api/v1/submissions/", "/api/v1/arena/golf/leaderboard/"),
]


def routes(submission):
    page, api = f"/arena/entries/{submission.pk}/", f"/api/v1/submissions/{submission.pk}/"
    files = ["source/", "log/", "tree/"]
    return [
        *(page + tail for tail in ["", "edit/", *files, *(f"download/{file}" for file in files)]),
        *(api + tail for tail in ["", *files]),
        f"/arena/compare/?a={submission.pk}&b={submission.pk}",
    ]


def all_it_shows(client, submission):
    return "".join(client.get(url).text for url in routes(submission) + LISTS)


@pytest.fixture(params=["stranger", "another user", "staff without the permission"])
def outsider(request, client_of, make_user):
    if request.param == "stranger":
        return Client()
    return client_of(make_user("eve", is_staff=request.param.startswith("staff")))


@pytest.fixture
def entry(user):
    return enter(user, content=SOURCE, log="secret-log", notes=("secret-note",))


def test_the_author_and_admins_read_everything(entry, client_of, user, admin_client):
    for client in (client_of(user), admin_client):
        assert {client.get(url).status_code for url in routes(entry)} == {200}
        shown = all_it_shows(client, entry)
        assert all(secret in shown for secret in ("secret-source", "secret-log", "secret-note"))


def test_others_see_an_entry_without_its_source_log_notes_or_tree_file(entry, outsider):
    assert outsider.get(entry.get_absolute_url()).status_code == 200
    assert "secret-" not in all_it_shows(outsider, entry)
    assert outsider.get(f"/arena/entries/{entry.pk}/download/tree/").status_code == 404


def test_publishing_opens_the_source_and_nothing_else(entry, outsider):
    submissions.set_published(entry, True)
    shown = all_it_shows(outsider, entry)
    assert "secret-source" in shown
    assert "secret-log" not in shown
    assert "secret-note" not in shown


def test_what_is_off_the_board_does_not_exist_for_others(user, outsider):
    fields = {"name": "secret-name", "published": True}
    hidden, withdrawn = enter(user, **fields), enter(user, **fields)
    submissions.set_hidden(hidden, True)
    submissions.withdraw(withdrawn, NOON)
    crashed = judged(user, Ruling(Verdict.CRASHED, "secret-traceback"), **fields)
    off_the_board = (hidden, withdrawn, crashed, queued(user, **fields))
    refusals = [outsider.get(url) for each in off_the_board for url in routes(each)]
    assert {refusal.status_code for refusal in refusals} <= {302, 404}
    for response in (*refusals, *map(outsider.get, LISTS)):
        assert "secret-" not in response.text


def test_only_its_author_changes_a_submission(entry, outsider):
    outsider.post(f"/arena/entries/{entry.pk}/change/", {"action": "publish"})
    outsider.patch(f"/api/v1/submissions/{entry.pk}/", {"withdrawn": True}, "application/json")
    assert (fresh(entry).published, fresh(entry).withdrawn) == (False, False)


def test_a_stranger_is_not_the_author_of_the_house(client):
    house = enter(None, log="secret-log")
    assert "secret-log" not in all_it_shows(client, house)
    assert client.get(f"/arena/entries/{house.pk}/download/tree/").status_code == 200


def test_users_text_stays_text_in_pages_and_admin(admin_user, admin_client):
    source = f"</textarea>{MARKUP} # {MARKUP}\n'{MARKUP}'".encode()
    fields = {"name": MARKUP, "content": source}
    accepted = enter(admin_user, log=MARKUP, notes=(MARKUP,), **fields)
    crashed = judged(admin_user, Ruling(Verdict.CRASHED, MARKUP), **fields)
    urls = [*routes(accepted), crashed.get_absolute_url(), "/arena/", "/arena/mine/"]
    urls += ["/arena/golf/", "/arena/golf/frontier/", "/admin/arena/submission/"]
    urls += [f"/admin/arena/submission/{crashed.pk}/change/"]
    for url in urls:
        response = admin_client.get(url)
        if response["Content-Type"].startswith("text/html"):
            assert MARKUP not in response.text, url
            assert "&lt;script&gt;" in response.text, url
