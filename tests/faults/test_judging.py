"""Whatever happens to workers and the broker, a submission gets one verdict."""

import signal
import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.stack import programs
from tests.stack.client import Client
from tests.stack.fixtures import EMBEDDED, servers_only
from tests.stack.servers import is_alive
from tests.stack.waiting import wait_for

SHORT_LEASE = {"ARENA_LEASE_SECONDS": "2"}

SEND_EARLY_AND_OFTEN = f"""
import time
from django.db import transaction
from django.utils import timezone
from arena.queue.turns import JUDGE_NEXT_TASK
from arena.entries.submissions import submit
from solver.words import Rulebook
from wordlesite.celery import app

with transaction.atomic():
    submission = submit(
        User.objects.create_user("ada"), name="Bot", rulebook=Rulebook.GOLF,
        content={programs.FIRST_CANDIDATE.encode()!r}, now=timezone.now(),
    )
    app.send_task(JUDGE_NEXT_TASK)
    time.sleep(2)
for _ in range(10):
    app.send_task(JUDGE_NEXT_TASK)
print(submission.pk)
"""


@pytest.fixture
def ada(site):
    site.start("web")
    return Client(site.url).sign_up("ada")


def stored(site, number, columns):
    return site.query(f"SELECT {columns} FROM arena_submission WHERE id = {number}")[0]


def running_program(site, number, worker):
    wait_for(lambda: stored(site, number, "status") == ("running",))
    return wait_for(worker.part("worker").children)[0]


@contextmanager
def locked(sqlite_file):
    with closing(sqlite3.connect(sqlite_file, timeout=30)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def frozen(site, stack, process):
    if stack == EMBEDDED:
        # Frozen in the middle of a write, it would hold up every other process.
        with locked(site.data_dir / "site.sqlite3"):
            process.suspend()
    else:
        process.suspend()
    try:
        yield
    finally:
        process.resume()


@pytest.fixture
def broker_outage(request, site, stack):
    @contextmanager
    def redis_stopped():
        redis = request.getfixturevalue("redis")
        redis.kill()
        yield
        redis.start()

    return locked(site.data_dir / "broker.sqlite3") if stack == EMBEDDED else redis_stopped()


def test_a_message_that_comes_before_the_commit_or_many_times_is_judged_once(site):
    site.start("worker", WORKERS="2")
    number = int(site.python(SEND_EARLY_AND_OFTEN))
    site.wait_until_judged()
    assert stored(site, number, "verdict, tries") == ("accepted", 1)


@servers_only
def test_redis_waits_longer_than_both_runs_before_it_redelivers(new_site):
    new_site.environment["ARENA_WALL_SECONDS"] = "5000"
    timeout = new_site.python(
        "from wordlesite.celery import app\n"
        "print(app.connection_for_read().default_channel.qos.visibility_timeout)"
    )
    assert int(timeout) > 2 * 5000


def test_a_killed_workers_submission_goes_to_another(site, ada):
    doomed = site.start("worker", **SHORT_LEASE)
    number = ada.upload(programs.SLOW)
    program = running_program(site, number, doomed)
    doomed.part("worker").kill()
    doomed.stop()
    wait_for(lambda: not is_alive(program))

    site.launch("worker")
    site.launch("scheduler")
    assert ada.wait_for_status(number, "done")["histogram"] == programs.FIRST_CANDIDATE_HISTOGRAM
    assert stored(site, number, "tries") == (2,)


def test_a_late_result_is_refused(site, stack, ada):
    # Were this worker's result taken, it would be `too_many_guesses`.
    late = site.start("worker", ARENA_MAX_GUESSES="3", **SHORT_LEASE)
    number = ada.upload(programs.SLOW)
    running_program(site, number, late)
    with frozen(site, stack, late.part("worker")):
        other = site.launch("worker")
        site.launch("scheduler")
        verdict = ada.wait_for_status(number, "done")
        other.stop()

    next_one = ada.upload(programs.FIRST_CANDIDATE)
    assert ada.wait_for_status(next_one, "done")["verdict"] == "too_many_guesses"
    assert verdict["verdict"] == "accepted"
    assert ada.submission(number) == verdict


def test_a_submission_that_kills_its_worker_each_time_is_given_up_after_three_tries(site, ada):
    site.launch("scheduler")
    worker = site.start("worker", **SHORT_LEASE)
    number = ada.upload(programs.SLEEPING)
    for tries in (1, 2, 3):
        wait_for(lambda: stored(site, number, "status, tries") == ("running", tries))  # noqa: B023
        worker.part("worker").kill()
    assert ada.wait_for_status(number, "done")["verdict"] == "judge_error"
    assert stored(site, number, "tries") == (3,)


def test_an_upload_while_the_broker_is_down_is_judged_once_it_is_back(site, ada, broker_outage):
    site.launch("worker")
    site.launch("scheduler")
    wait_for(lambda: ada.get("/health/").ok)
    with broker_outage:
        number = ada.upload(programs.FIRST_CANDIDATE)
        assert ada.submission(number)["status"] == "queued"
    assert ada.wait_for_status(number, "done")["verdict"] == "accepted"
    assert "starting it again" not in site.logs()


@servers_only
def test_a_run_outlasts_a_restart_of_postgres(site, ada, postgres):
    site.start("scheduler")
    worker = site.start("worker")
    number = ada.upload(programs.SLOW)
    running_program(site, number, worker)
    postgres.restart()
    assert ada.wait_for_status(number, "done")["verdict"] == "accepted"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["stopped", "killed"])
def test_ending_serve_kills_the_program_and_requeues_it_without_spending_a_try(site, how):
    serve = site.start()
    number = Client(site.url).sign_up("ada").upload(programs.SPINNING)
    running_program(site, number, serve)
    everything = serve.descendants()
    serve.process.send_signal(how)
    wait_for(lambda: not any(map(is_alive, everything)))
    assert stored(site, number, "status, tries") == ("queued", 0)
    assert "Traceback" not in site.logs()


def test_one_accounts_slow_programs_hold_up_neither_the_game_nor_another_author(site):
    serve = site.start(ARENA_MAX_WAITING="10", ARENA_WALL_SECONDS="5")
    hog, ada = Client(site.url).sign_up("hog"), Client(site.url).sign_up("ada")
    slow = [hog.upload(programs.SPINNING) for _ in range(10)]
    number = ada.upload(programs.FIRST_CANDIDATE)
    running_program(site, slow[0], serve)

    ada.puzzle()
    assert ada.play([site.answer()])["line"] == {"played": 1, "average": 1}
    assert ada.wait_for_status(number, "done")["verdict"] == "accepted"
    order = site.query(
        "SELECT id FROM arena_submission WHERE author_id IS NOT NULL AND status = 'done' "
        "ORDER BY finished_at"
    )
    assert order[:2] == [(slow[0],), (number,)]
