import sqlite3
from contextlib import closing

import pytest

from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for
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
