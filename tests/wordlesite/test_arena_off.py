"""The routes and the admin are fixed when a process starts, so the walk needs a whole site."""

import re
from html import unescape
from urllib.parse import urljoin

import pytest
from django.contrib.auth.models import Group, Permission

from tests.stack.client import PASSWORD, Client
from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for
from wordlesite.serving.scheduler import chores

# "The bot" that reviews a game is part of the game, and "arena" alone is one of the answers.
MENTION = re.compile(
    r"Arena|/arena|arena[_:-]|(?i:the arena|contest|submission|\bbots\b|worker|sandbox|proven best)"
)
LINK = re.compile(r'(?:href|data-summary-url)="([/?][^"#]*)')
WHILE_IT_WAS_ON = f"""
from datetime import timedelta
from django.utils import timezone
from arena.entries import export
from tests.arena.factories import middle_candidate_tree, queued
from arena.judge import Kind

ada = User.objects.create_superuser("ada", password={PASSWORD!r})
queued(ada, middle_candidate_tree().to_text().encode(), kind=Kind.TREE, name="Tree of ada")
bob = User.objects.create_user("bob", password={PASSWORD!r})
for _ in range(3):
    module = queued(bob, name="Module of bob")
    large = export.MAX_INLINE_MODULE_BYTES
    Submission.objects.filter(pk=module.pk).update(runtime="wasm", size_bytes=large)
now = timezone.now()
Contest.objects.update(opens_at=now - timedelta(9), closes_at=now - timedelta(1))
"""
ADAS_STATUS = "SELECT status FROM arena_submission WHERE name = 'Tree of ada'"
CLOSING = "SELECT name FROM arena_board WHERE sealed"


def walk(client, *starts):
    """The text of one page of each kind that links lead to."""
    waiting, pages = list(starts), {}
    while waiting:
        path = waiting.pop()
        kind = re.sub(r"\d+|=[^&]*", "", path)
        if kind not in pages and not path.startswith(("/static/", "/accounts/data/")):
            response = client.get(path)
            assert response.status_code < 500, path
            pages[kind] = response.text
            waiting += [urljoin(path, unescape(link)) for link in LINK.findall(response.text)]
    return pages


def mentions(pages):
    return {path: found[0] for path, text in pages.items() if (found := MENTION.search(text))}


@embedded_only
def test_with_the_arena_off_nothing_runs_or_mentions_it_and_later_it_catches_up(site):
    site.python(WHILE_IT_WAS_ON)
    serve = site.start(ARENA="off", WEB_PROCESSES="1")
    ada = Client(site.url).sign_in("ada")
    wait_for(lambda: ada.health() == dict.fromkeys(["database", "cache", "scheduler"], "ok"))
    assert not any("worker" in each.cmdline() for each in serve.descendants())

    ada.puzzle()
    ada.play([site.answer()])
    ada.request("POST", "/api/v1/practice/")
    pages = walk(ada, "/", "/api/v1/schema/", "/no-such-page/")
    assert {"/puzzles//summary/", "/api/v/docs/", "/admin/auth/user//change/"} <= set(pages)
    # An admin who deletes an account is still told of all that goes with it.
    assert {path for path in mentions(pages) if "/auth/user//delete/" not in path} == set()
    assert mentions(walk(Client(site.url), "/")) == {}
    for path in ("arena/", "api/v1/submissions/", "api/v1/contests/", "puzzles/1/bots/"):
        assert ada.get(f"/{path}").status_code == 404
    assert ada.get("/admin/arena/submission/").status_code == 404
    too_large = ada.request("POST", "/leagues/", data=bytes(10 * 1024**2))
    assert too_large.status_code == 413

    bob = Client(site.url).sign_in("bob")
    assert all("source_base64" in each for each in bob.json("/accounts/data/")["submissions"])
    assert len(bob.json("/accounts/data/")["submissions"]) == 3
    bob.request("POST", "/accounts/delete/", data={"password": PASSWORD})
    assert site.query("SELECT id FROM arena_submission WHERE name = 'Module of bob'") == []
    assert (site.query(ADAS_STATUS), site.query(CLOSING)) == ([("queued",)], [])

    serve.stop()
    site.start(WEB_PROCESSES="1")
    wait_for(lambda: site.query(ADAS_STATUS) == [("done",)] and site.query(CLOSING))
    assert MENTION.search(ada.get("/").text)


def test_a_monitor_that_asks_for_the_worker_is_told_that_it_is_off(client, settings):
    settings.ARENA = False
    response = client.get("/health/worker/")
    assert (response.status_code, response.json()) == (200, {"worker": "off"})


def test_the_scheduler_keeps_the_games_chores(settings):
    every = {chore.name for chore in chores()}
    settings.ARENA = False
    assert every - {chore.name for chore in chores()} == {"sweep the queue", "close contests"}


@pytest.mark.parametrize("is_on", [True, False])
def test_saving_a_group_takes_away_only_permissions_that_were_listed(admin_client, settings, is_on):
    settings.ARENA = is_on
    group = Group.objects.create(name="Teachers")
    group.permissions.add(Permission.objects.get(codename="add_contest"))
    admin_client.post(f"/admin/auth/group/{group.pk}/change/", {"name": "Staff"})
    assert Group.objects.get(name="Staff").permissions.exists() is not is_on
