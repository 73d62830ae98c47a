import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from arena.models import Submission
from tests.arena.factories import (
    FIRST_CANDIDATE,
    enter,
    first_candidate_tree,
    fresh,
    judge_all,
    queued,
)
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM

pytestmark = pytest.mark.django_db

SUBMISSIONS = "/api/v1/submissions/"


def upload(client, content=FIRST_CANDIDATE, **fields):
    return client.post(SUBMISSIONS, {"file": SimpleUploadedFile("my bot.py", content)} | fields)


def change(client, submission, **fields):
    return client.patch(f"{SUBMISSIONS}{submission.pk}/", fields, "application/json")


def test_an_upload_goes_from_queued_to_the_board(ada, client):
    created = upload(ada, name="Mine", rules="classic")
    assert created.status_code == 201
    url = f"{SUBMISSIONS}{created.json()['id']}/"
    waiting = {"status": "queued", "progress": 0, "verdict": None, "histogram": None, "rank": None}
    assert created.json() == ada.get(url).json() == created.json() | waiting

    judge_all()
    done = ada.get(url).json()
    assert done == done | {"status": "done", "progress": 1, "verdict": "accepted", "rank": 1}
    (row,) = client.get("/api/v1/arena/classic/leaderboard/").json()["results"]
    assert (row["rank"], row["name"], row["author"]) == (1, "Mine", "ada")
    assert row["histogram"] == done["histogram"] == FIRST_CANDIDATE_HISTOGRAM
    assert row["mean"] == pytest.approx(4.3495, abs=0.0001)


def test_by_default_an_upload_is_private_golf_named_after_its_file(ada):
    created = upload(ada).json()
    assert (created["name"], created["rules"], created["published"]) == ("my bot", "golf", False)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules": "chess"}, "rules"),
        ({"name": "x" * 61}, "60 characters"),
        ({"name": "a\0b"}, "Null"),
        ({"content": b""}, "empty"),
        ({"file": "not a file"}, "file"),
    ],
)
def test_a_bad_upload_is_refused_with_its_cause(ada, fields, cause):
    response = upload(ada, **fields)
    assert (response.status_code, response.json()["code"]) == (400, "invalid_request")
    assert cause in response.json()["message"]
    assert not Submission.objects.exists()


def test_an_upload_needs_an_account_and_a_session_needs_csrf(client, user):
    assert upload(client).status_code == 401
    forged = Client(enforce_csrf_checks=True)
    forged.force_login(user)
    assert upload(forged).status_code == 403


def test_too_many_uploads_answer_429_with_retry_after(ada):
    *_, third = (upload(ada) for _ in range(3))
    assert (third.status_code, third.json()["code"]) == (429, "too_many_waiting")
    assert int(third["Retry-After"]) > 0


def test_a_program_over_its_limit_answers_413(ada):
    response = upload(ada, FIRST_CANDIDATE.ljust(1024**2 + 1))
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


@pytest.mark.parametrize("url", [SUBMISSIONS, "/arena/submit/", "/accounts/login/"])
def test_an_oversized_request_is_refused_with_its_body_unread(user, url):
    class Unreadable:
        def read(self, *args):
            pytest.fail("The body was read.")

        readline = read

    client = Client(enforce_csrf_checks=True)
    client.force_login(user)
    client.get("/arena/submit/")
    request = {
        "CONTENT_LENGTH": str(10 * 1024**2),
        "CONTENT_TYPE": "multipart/form-data; boundary=x",
        "wsgi.input": Unreadable(),
    }
    response = client.request(REQUEST_METHOD="POST", PATH_INFO=url, **request)
    assert response.status_code == 413
    assert "The upload is too large" in response.text


def test_the_list_holds_only_my_own_newest_first(ada, user, make_user):
    old, _, new = enter(user, (1, 2)), enter(make_user("bob"), (1, 2)), queued(user)
    listing = ada.get(SUBMISSIONS).json()
    assert [row["id"] for row in listing["results"]] == [new.pk, old.pk]
    assert ada.get(SUBMISSIONS, {"limit": 1}).json()["count"] == 2


def test_an_author_publishes_withdraws_and_restores(ada, user):
    entry = enter(user, (1, 2))
    assert change(ada, entry, published=True).json()["published"]
    gone = change(ada, entry, withdrawn=True).json()
    assert (gone["rank"], gone["published"]) == (None, True)
    assert change(ada, entry, withdrawn=False).json()["rank"] == 1


def test_a_refused_change_changes_nothing(ada, user):
    unjudged = queued(user)
    change(ada, unjudged, withdrawn=True)
    assert change(ada, unjudged, published=True, withdrawn=False).status_code == 409
    assert not fresh(unjudged).published


def test_an_author_downloads_source_log_and_tree_as_plain_files(ada, user):
    entry = enter(user, log="<script>", name='"; x=\r\ny.html')
    tree = first_candidate_tree().to_text().encode()
    for part, content in [("source", FIRST_CANDIDATE), ("log", b"<script>"), ("tree", tree)]:
        response = ada.get(f"{SUBMISSIONS}{entry.pk}/{part}/")
        assert response.content == content
        assert response["Content-Type"] == "text/plain; charset=utf-8"
    assert response["Content-Disposition"] == 'attachment; filename="x-yhtml-tree.txt"'


@pytest.mark.parametrize(
    ("path", "status"),
    [
        (f"submissions/{10**30}/", 404),
        (f"submissions/{10**30}/source/", 404),
        ("submissions/1/secrets/", 404),
        ("arena/chess/leaderboard/", 404),
        ("arena/%00/frontier/", 404),
        (f"arena/golf/leaderboard/?offset={10**30}", 400),
        ("arena/golf/leaderboard/?max_bytes=-1", 400),
        ("arena/golf/leaderboard/?sort=%00", 400),
    ],
)
def test_nonsense_gets_a_refusal(ada, path, status):
    response = ada.get(f"/api/v1/{path}")
    assert (response.status_code, set(response.json())) == (status, {"code", "message"})
