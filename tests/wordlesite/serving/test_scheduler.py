import sqlite3
from contextlib import closing
from threading import Event

import pytest
from django.core.cache import cache

from tests.races import meanwhile
from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for
from wordlesite import heartbeats
from wordlesite.serving import scheduler
from wordlesite.serving.scheduler import Chore, do_what_is_due

LEAVE_CHORES_TO_DO = """
from django.utils import timezone
from tests.games.factories import finish, make_puzzles, new_visitor
from wordlesite.celery import app

Puzzle.objects.all().delete()
finish(make_puzzles(5)[0], 4, new_visitor(User.objects.create_user("ada")))
Session.objects.create(session_key="old", expire_date=timezone.now())
app.send_task("left waiting")
"""


@pytest.mark.django_db(transaction=True)
def test_each_chore_keeps_its_own_pace_and_a_failing_one_stops_no_other(caplog):
    done = []
    timetable = [
        Chore("fail", 10, lambda: 1 / 0),
        Chore("hurry", 10, lambda: done.append("often")),
        Chore("dawdle", 60, lambda: done.append("seldom")),
    ]
    for clock in (100, 105, 110, 160):
        do_what_is_due(timetable, clock)
    assert done == ["often", "seldom", "often", "often", "seldom"]
    assert caplog.text.count("Could not fail") == 3


@pytest.mark.django_db(transaction=True)
def test_the_heartbeat_and_contests_go_on_during_a_long_roll_up(monkeypatch):
    rolling_up, contests_advanced, stop = Event(), Event(), Event()

    def endless_roll_up(now):
        rolling_up.set()
        stop.wait()

    monkeypatch.setattr(scheduler, "roll_up", endless_roll_up)
    monkeypatch.setattr(scheduler, "advance_contests", lambda now: contests_advanced.set())
    monkeypatch.setattr(heartbeats, "INTERVAL_SECONDS", 0)
    with meanwhile(lambda: scheduler.run(stop)):
        try:
            wait_for(rolling_up.is_set)
            cache.clear()
            contests_advanced.clear()
            wait_for(lambda: heartbeats.is_heard(heartbeats.SCHEDULER))
            wait_for(contests_advanced.is_set)
        finally:
            stop.set()


@embedded_only
def test_the_scheduler_does_its_chores_without_a_worker(site):
    def messages(condition):
        with closing(sqlite3.connect(site.data_dir / "broker.sqlite3")) as broker:
            return broker.execute(f"SELECT payload FROM kombu_message WHERE {condition}").fetchall()

    site.python(LEAVE_CHORES_TO_DO)
    assert messages("NOT visible")
    site.start("scheduler")
    wait_for(lambda: not site.query("SELECT 1 FROM django_session"))
    assert site.query("SELECT games, points FROM games_rolleduptotals") == [(1, 4)]
    assert not messages("NOT visible")
    assert messages("visible AND payload LIKE '%left waiting%'")
