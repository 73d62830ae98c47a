"""WebAssembly modules on the site: uploads, attached sources, fuel and the frontier."""

from base64 import b64decode

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone
from pytest_django.asserts import assertInHTML

from arena import boards
from arena.entries import submissions
from arena.entries.export import submissions_of
from arena.judge import Kind, Ruling, Runtime, Verdict
from arena.models import Submission
from tests.arena.factories import FIRST_CANDIDATE, Shaped, enter, fresh, judge_all, judged, queued
from tests.arena.judge.modules import module
from tests.pages import on_one_line

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

PAGE, API = "/arena/submit/", "/api/v1/submissions/"
MODULE = module()
SOURCE = b"#include <stdio.h>\r\nint main(void) { /* <script> */ }\n"
MIB = 1024**2
both_ways = pytest.mark.parametrize("url", [PAGE, API])


def upload(client, url=API, content=MODULE, source=None, filename="bot.c", **fields):
    sent = {"file": SimpleUploadedFile("bot.wasm", content), "rules": "golf"} | fields
    if source is not None:
        sent["attached_source"] = SimpleUploadedFile(filename, source)
    return client.post(url, sent)


def enter_module(author, histogram, size=100, fuel=1, **fields):
    ruling = Ruling(Verdict.ACCEPTED, "Accepted.", Shaped.like(histogram), fuel=fuel)
    return judged(author, ruling, b"\0asm".ljust(size), **fields)


def names(response):
    return [row["name"] for row in response.json()["results"]]


@both_ways
def test_a_module_is_judged_and_shows_its_runtime_and_fuel(ada, url):
    upload(ada, url)
    judge_all()
    entry = Submission.objects.get()
    shown = ada.get(f"{API}{entry.pk}/").json()
    assert (shown["verdict"], shown["runtime"], shown["fuel"]) == ("accepted", "wasm", entry.fuel)
    page = ada.get(entry.get_absolute_url()).text
    assert "WebAssembly" in page
    assertInHTML(f"<dd>{entry.fuel:,}</dd>", page)

    submissions.rejudge(entry, timezone.now())
    assert fresh(entry).fuel is None
    judge_all()
    assert fresh(entry).fuel == entry.fuel > 0


def test_a_program_is_python_and_a_tree_has_no_runtime(ada, user):
    queued(user, b"salet", kind=Kind.TREE), queued(user)
    shown = [(row["runtime"], row["fuel"]) for row in ada.get(API).json()["results"]]
    assert shown == [("python", None), (None, None)]


@both_ways
def test_a_cut_module_is_an_invalid_file(ada, url):
    upload(ada, url, MODULE[:-9])
    judge_all()
    cut = Submission.objects.get()
    assert (cut.verdict, cut.tries) == ("invalid_file", 1)
    assert ada.get(cut.get_absolute_url()).status_code == 200


@both_ways
def test_the_largest_module_is_taken_with_the_largest_source(ada, url):
    upload(ada, url, MODULE.ljust(8 * MIB), b"x" * MIB)
    assert len(Submission.objects.get(size_bytes=8 * MIB).attached_source.content) == MIB


@both_ways
@pytest.mark.parametrize(
    ("content", "source", "status", "cause"),
    [
        (MODULE.ljust(8 * MIB + 1), None, 413, "The limit is 8.0\xa0MB for a module"),
        (MODULE.ljust(10 * MIB), None, 413, "module may have 8.0"),
        (MODULE, b"x" * (MIB + 1), 413, "The attached source is too large. The limit is 1.0"),
        (MODULE, MODULE, 400, "is not text"),
        (MODULE, b"PK\x03\x04\x14\0\0\0", 400, "is not text"),
        (FIRST_CANDIDATE, SOURCE, 400, "only to a WebAssembly module"),
    ],
    ids=["large", "huge", "long source", "module as source", "archive", "python"],
)
def test_a_refusal_names_its_cause(ada, url, content, source, status, cause):
    response = upload(ada, url, content, source)
    assert (response.status_code, cause in response.text) == (status, True)
    assert not Submission.objects.exists()


def test_a_module_is_downloaded_whole_and_never_edited(ada, user):
    pk = upload(ada).json()["id"]
    download = ada.get(f"{API}{pk}/source/")
    assert (download.content, download["Content-Type"]) == (MODULE, "application/octet-stream")
    assert download["Content-Disposition"] == 'attachment; filename="bot.wasm"'
    assert ada.get(f"/arena/entries/{pk}/edit/").status_code == 404
    assert ada.get(f"{API}{pk}/attached-source/").status_code == 404
    page = ada.get(f"/arena/entries/{pk}/source/").text
    assert "attached no source" in page
    assert "/edit/" not in page + ada.get(f"/arena/entries/{pk}/").text
    assert b64decode(submissions_of(user)[0]["source_base64"]) == MODULE


@both_ways
def test_an_attached_source_is_for_those_who_may_read_the_source(ada, user, client, url):
    upload(ada, url, source=SOURCE, filename="bø<t>.c")
    judge_all()
    entry = Submission.objects.get()
    page, file = f"/arena/entries/{entry.pk}/source/", f"{API}{entry.pk}/attached-source/"
    assert client.get(page).status_code == client.get(file).status_code == 404

    submissions.set_published(entry, True)
    shown = on_one_line(client.get(page))
    assert "<bdi>bø&lt;t&gt;.c</bdi>. It is not checked against the module" in shown
    assert "/* &lt;script&gt; */</span>" in shown  # A comment in C, and not in Python.
    assert client.get(file).content == SOURCE
    exported = submissions_of(user)[0]["attached_source"]
    assert exported == {"filename": "bø<t>.c", "source": SOURCE.decode()}


def test_without_a_sandbox_modules_are_for_staff_only(ada, settings):
    settings.ARENA_SANDBOX = False
    assert upload(ada).status_code == 403


def test_by_fuel_the_entries_without_any_come_last(client, user, make_user):
    enter(make_user("bob"), (1, 9), name="Python")
    enter(user, (1, 9), name="Own Python")
    enter_module(user, (1, 5, 4), fuel=2**40, name="Hungry")
    enter_module(make_user("eve"), (1, 4, 5), fuel=7, name="Frugal")
    by_api = client.get("/api/v1/arena/golf/leaderboard/?sort=fuel")
    assert names(by_api) == ["Frugal", "Hungry", "Python", "Own Python"]
    page = client.get("/arena/golf/?sort=fuel")
    places = [(entry.place, entry.name) for entry in page.context["entries"]]
    assert places == [(1, "Frugal"), (2, "Hungry"), (3, "Python")]
    assert f"{2**40:,}" in page.text


def test_each_runtime_has_a_frontier_of_its_own(client, user):
    enter(user, (1, 9), size=50, name="Python")
    small = enter_module(user, (1, 4, 5), size=100, name="Small")
    large = enter_module(user, (1, 5, 4), size=200, name="Large")
    enter_module(user, (1, 4, 5), size=300, name="Beaten")
    assert boards.frontier("golf", Runtime.WASM) == [small, large]
    url = "/api/v1/arena/golf/frontier/"
    assert names(client.get(url)) == ["Python"]
    assert names(client.get(url, {"runtime": "wasm"})) == ["Small", "Large"]
    assert client.get(url, {"runtime": "java"}).status_code == 400
    assert client.get("/arena/golf/frontier/?runtime=wasm").context["entries"] == [small, large]
    assert client.get("/arena/golf/frontier/?runtime=java").status_code == 404


def test_an_entry_s_step_is_within_its_runtime(client, user):
    python = enter(user, size=50)
    wasm = enter(user, content=MODULE)
    for entry in (python, wasm):
        assert "step 1 of 1" in client.get(entry.get_absolute_url()).text


def test_a_persons_data_holds_their_latest_modules_and_links_to_the_rest(ada, user):
    for _ in range(3):
        enter_module(user, (1, 9), size=6 * MIB)
    oldest, *latest = submissions_of(user)
    assert [len(b64decode(each["source_base64"])) for each in latest] == [6 * MIB] * 2
    assert "source_base64" not in oldest
    assert len(ada.get(oldest["source_path"]).content) == 6 * MIB


@pytest.mark.parametrize("log", ["", "panicked at bot.rs:6"])
def test_a_trap_points_to_the_log_where_a_panic_gives_its_cause(ada, user, log):
    trapped = judged(user, Ruling(Verdict.CRASHED, "wasm trap", log=log), MODULE)
    assert ("may say more" in ada.get(trapped.get_absolute_url()).text) is bool(log)
