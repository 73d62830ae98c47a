from collections import Counter
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone
from prometheus_client.openmetrics.parser import text_string_to_metric_families

from arena.judge import Ruling, Verdict
from arena.queue import confinement, leases
from sitekit.arrivals import ARRIVED_AT
from tests.arena.factories import enter, judged, queued
from tests.games.factories import finish, make_puzzle, send_guess
from tests.stack.servers import free_port
from tests.wordlesite.metrics.readings import BEARER, TOKEN, scrape
from wordlesite import heartbeats

pytestmark = pytest.mark.django_db

GUESSES = "/api/v1/puzzles/<int:number>/guesses/"


@pytest.fixture(autouse=True)
def metrics_on(settings):
    settings.METRICS_TOKEN = TOKEN


def growth(before, after, *question, **labels):
    """This process's counts outlast a test."""
    return Counter(after.by(*question, **labels)) - Counter(before.by(*question, **labels))


@pytest.mark.parametrize("header", ["", "Bearer", "Bearer ", f"Bearer {TOKEN}"])
def test_without_the_setting_there_is_no_such_page(client, settings, header):
    settings.METRICS_TOKEN = ""
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 404


@pytest.mark.parametrize(
    "header",
    ["", "Bearer", TOKEN, f"Basic {TOKEN}", f"Bearer {TOKEN}x", "Bearer \xff", "Bearer 猫"],
)
def test_only_the_token_opens_it_even_to_an_admin(admin_client, header):
    response = admin_client.get("/metrics", headers={"Authorization": header})
    assert (response.status_code, response["WWW-Authenticate"]) == (401, "Bearer")
    assert "wordlesite_" not in response.text


def test_a_token_may_be_in_any_alphabet_and_the_scheme_in_any_case(client, settings):
    settings.METRICS_TOKEN = "schlüssel-à"
    header = "bearer schlüssel-à".encode().decode("latin-1")
    assert client.get("/metrics", headers={"Authorization": header}).status_code == 200


def test_it_is_not_cached_and_not_redirected_to_https_or_to_signing_in(client, settings):
    settings.SECURE_SSL_REDIRECT = settings.MEMBERS_ONLY = True
    response = client.get("/metrics", headers=BEARER)
    assert response.status_code == 200
    assert "no-store" in response["Cache-Control"]


def test_the_strict_openmetrics_parser_reads_it(client):
    client.get("/health/")
    accept = {"Accept": "application/openmetrics-text; version=1.0.0"}
    text = client.get("/metrics", headers=BEARER | accept).text
    types = {family.name: family.type for family in text_string_to_metric_families(text)}
    assert types.pop("wordlesite_requests") == "counter"
    assert types.pop("wordlesite_request_duration_seconds") == "histogram"
    assert set(types.values()) == {"gauge"}


def test_requests_are_counted_by_pattern_and_no_label_holds_what_was_sent(client, user):
    make_puzzle("rebus")
    client.force_login(user)
    before = scrape(client)
    send_guess(client, "crane", 1)
    send_guess(client, "zzzzz", 2)
    client.get("/static/cynic.css")
    client.get("/cynic/?word=cynic")
    client.generic("CYNIC", "/cynic/twice/")
    client.get("/health/cynic/")
    after = scrape(client)

    routes = {"/metrics": 1, GUESSES: 2, "static": 1, "other": 2, "/health/<part>/": 1}
    assert growth(before, after, "route", "requests_total") == routes
    assert growth(before, after, "route", "request_duration_seconds_count") == routes
    assert growth(before, after, "method", "requests_total") == {"GET": 4, "POST": 2, "other": 1}
    assert growth(before, after, "status", "requests_total", route=GUESSES) == {"200": 1, "400": 1}
    labels = " ".join(value for sample in after.samples for value in sample.labels.values())
    assert [word for word in ("cynic", "crane", "rebus", "ada") if word in labels.lower()] == []


@pytest.mark.parametrize(("waited", "least"), [(100, 100), (-100, 0)])
def test_a_time_includes_the_wait_for_a_thread_and_is_never_negative(client, waited, least):
    before = scrape(client)
    client.get("/health/", **{ARRIVED_AT: timezone.now() - timedelta(seconds=waited)})
    seconds = growth(before, scrape(client), "route", "request_duration_seconds_sum")["/health/"]
    assert least < seconds < least + 50


def test_finished_games_are_given_by_score(client):
    assert set(scrape(client).by("score", "games_finished").values()) == {0}
    puzzle = make_puzzle()
    for score in (3, 3, 7):
        finish(puzzle, score)
    assert +Counter(scrape(client).by("score", "games_finished")) == {"3": 2, "7": 1}


def test_the_queue_and_the_verdicts_are_given(client, make_user):
    now = timezone.now()
    enter(make_user("ada"))
    judged(make_user("bob"), Ruling(Verdict.CRASHED, "It crashed."))
    leases.claim(queued(make_user("cat"), now=now - timedelta(hours=2)).pk, now)
    queued(make_user("dan"), now=now - timedelta(hours=1))
    queued(make_user("eve"))
    reading = scrape(client)
    assert reading.by("queue", "queue_length") == {"submissions": 2, "jobs": 0}
    assert reading.by("queue", "queue_running") == {"submissions": 1, "jobs": 0}
    waits = reading.by("queue", "queue_oldest_wait_seconds")
    assert waits == {"submissions": pytest.approx(3600, abs=100), "jobs": 0}
    verdicts = reading.by("verdict", "recent_verdicts")
    assert verdicts == dict.fromkeys(Verdict, 0) | {"accepted": 1, "crashed": 1}


def test_a_further_scrape_asks_the_database_three_things(client, django_assert_num_queries):
    scrape(client)
    with django_assert_num_queries(3):
        scrape(client)


def test_heartbeats_are_given_but_not_what_they_say(client):
    heartbeats.beat(heartbeats.WORKER)
    confinement.report("No Landlock.")
    reading = scrape(client)
    assert reading.by("part", "heartbeat_heard") == {"worker": 1, "scheduler": 0}
    assert reading.by("state", "sandbox_heard") == {"working": 0, "failing": 1, "off": 0}
    assert "Landlock" not in reading.text


def test_without_its_database_it_gives_the_rest_and_no_false_zeros(client):
    def refuse(*_):
        raise OperationalError("The server has gone.")

    heartbeats.beat(heartbeats.SCHEDULER)
    assert scrape(client).by("store", "store_up") == {"database": 1, "cache": 1}
    with connection.execute_wrapper(refuse):
        reading = scrape(client)
    assert reading.by("store", "store_up") == {"database": 0, "cache": 1}
    assert reading.by("score", "games_finished") == reading.by("queue", "queue_length") == {}
    assert reading.by("part", "heartbeat_heard")["scheduler"] == 1
    assert reading.by("route", "requests_total")["/metrics"] > 0


def test_a_cache_that_is_down_is_named(client, settings):
    nowhere = f"redis://127.0.0.1:{free_port()}"
    backend = "sitekit.caches.FailSoftRedisCache"
    settings.CACHES = {"default": {"BACKEND": backend, "LOCATION": nowhere}}
    reading = scrape(client)
    assert reading.by("store", "store_up") == {"database": 1, "cache": 0}
    assert reading.by("verdict", "recent_verdicts") == dict.fromkeys(Verdict, 0)


def test_with_no_arena_nothing_of_it_is_given(client, settings):
    settings.ARENA = False
    reading = scrape(client)
    assert {each.name for each in reading.samples if "request" not in each.name} == {
        f"wordlesite_{name}" for name in ("store_up", "games_finished", "heartbeat_heard")
    }
    assert reading.by("part", "heartbeat_heard") == {"scheduler": 0}
