from dataclasses import replace
from datetime import timedelta
from threading import Event

import psutil
import pytest
from django.utils import timezone

from arena import boards
from arena.boards.goals import goal_of
from arena.house import HOUSE_PROGRAMS
from arena.house.entering import enter_searched_tree
from arena.judge import Kind
from arena.models import Job
from arena.models.jobs import OPTIMUM_SEARCH
from arena.queue import judging, leases, turns
from arena.queue.jobs.asking import ask_for, run_again
from arena.queue.jobs.child import Child
from arena.queue.jobs.kinds import KINDS
from solver.histograms import rank_key
from tests.arena.factories import fresh, judge_all, queued
from tests.arena.other_boards import bare_board, foreign_tree, opened
from tests.lists import FOREIGN
from tests.stack.servers import children_running

pytestmark = pytest.mark.django_db


@pytest.fixture
def job():
    return ask_for(OPTIMUM_SEARCH, bare_board(), timezone.now())


@pytest.fixture
def work(monkeypatch, settings):
    def use(name, cpu_seconds=1):
        settings.ARENA_SEARCH_CPU_SECONDS = cpu_seconds
        kind = replace(KINDS[OPTIMUM_SEARCH], work=f"tests.arena.queue.job_work:{name}")
        monkeypatch.setitem(KINDS, OPTIMUM_SEARCH, kind)

    return use


def job_processes():
    return children_running(psutil.Process(), "arena.queue.jobs")


def state():
    return Job.objects.values_list("status", "outcome", "tries").get()


def queue_a_tree(author, board):
    return queued(author, foreign_tree().to_text().encode(), kind=Kind.TREE, board=board)


@pytest.mark.slow
def test_the_house_enters_a_new_board_and_its_optimum_is_proven(client):
    board = opened()
    assert goal_of(board).knowledge == "pending"
    judge_all()
    entries = list(boards.board(board, boards.Filters()))
    assert len(entries) == len(HOUSE_PROGRAMS) + 1
    assert {sum(entry.counts) for entry in entries} == {len(FOREIGN.answers)}
    assert boards.optimum(board).rank_key == entries[0].rank_key
    assert state() == ("done", "finished", 1)
    assert not run_again(Job.objects.get(), timezone.now())
    assert "Why nothing can beat it" in client.get("/arena/other/").text
    assert "--answers other-answers.txt" in client.get("/arena/optimum/?rules=other").text


@pytest.mark.slow
def test_a_search_that_meets_its_limit_leaves_the_best_found(client, user, job, work):
    work("spin_after_one_tree", cpu_seconds=2)
    level = queue_a_tree(user, job.board)
    judge_all()
    job.refresh_from_db()
    assert (job.outcome, round(job.cpu_seconds)) == ("out_of_time", 2)
    found = boards.line_to_reach(job.board)
    assert found.counts == fresh(level).counts
    for path in ("/arena/", "/arena/other/", found.get_absolute_url()):
        page = client.get(path).text
        assert "Best found" in page
        assert ">optimal<" not in page
        assert "The optimum" not in page
    assert client.get("/arena/optimum/?rules=other").status_code == 404
    entry = client.get(f"/api/v1/submissions/{found.pk}/").json()
    assert (entry["is_optimum"], entry["is_best_found"]) == (False, True)
    listed = client.get("/api/v1/arena/boards/").json()["results"][-1]
    assert (listed["optimum"], listed["line_to_reach"]) == ("best_found", found.histogram)


def test_work_that_fills_its_memory_is_stopped_and_can_be_run_again(job, work, settings):
    settings.ARENA_JOB_MEMORY_BYTES = 256 * 1024**2
    work("swell_after_one_tree", cpu_seconds=30)
    judge_all()
    assert (state(), goal_of(job.board).knowledge) == (("done", "out_of_memory", 1), "best_found")
    assert run_again(job, timezone.now())


def test_a_real_search_with_no_room_to_begin_still_ends_as_best_found(client, job, settings):
    settings.ARENA_JOB_MEMORY_BYTES = 144 * 1024**2  # Enough for numpy, and not for numba.
    judge_all()
    assert (state(), goal_of(job.board).knowledge) == (("done", "out_of_memory", 1), "best_found")
    assert "Best found" in client.get("/arena/other/").text


@pytest.mark.slow
def test_a_board_says_that_its_search_found_nothing_in_time(client, admin_client, job, work):
    work("spin")
    judge_all()
    page = client.get("/arena/other/").text
    assert "ran out of time before it had one whole tree" in page
    assert "line to reach" not in page
    admin_client.post("/admin/arena/job/", {"action": "again", "_selected_action": job.pk})
    assert state() == ("queued", "", 0)


def test_a_later_search_replaces_the_best_found_only_with_a_better_or_proven_tree():
    board, now = bare_board(), timezone.now()
    better, worse = sorted(map(foreign_tree, (0, -1)), key=lambda tree: rank_key(tree.histogram))
    assert better.histogram != worse.histogram
    seen = []
    for tree, proven in ((worse, False), (better, False), (worse, False), (better, True)):
        enter_searched_tree(board, tree, now, proven=proven)
        judge_all()
        entry = board.submissions.get()
        seen.append((entry.name, entry.counts))
    best_found = [("Best found", tree.histogram) for tree in (worse, better, better)]
    assert seen == [*best_found, ("The optimum", better.histogram)]


def test_a_waiting_submission_goes_before_an_older_job(user, job):
    submission = queue_a_tree(user, job.board)
    assert judging.judge_next(Event())
    assert (fresh(submission).verdict, state()) == ("accepted", ("queued", "", 0))


def test_a_job_makes_way_for_an_upload_and_a_clean_stop_spends_no_try(user, job, work, monkeypatch):
    work("sleep")
    stop, uploads, wait = Event(), [], Child.wait

    def upload_and_then_stop(child):
        if uploads:
            assert (fresh(uploads[0]).verdict, state()) == ("accepted", ("running", "", 1))
            assert [each.status() != psutil.STATUS_STOPPED for each in job_processes()] == [True]
            stop.set()
        else:
            uploads.append(queue_a_tree(user, job.board))
        return wait(child)

    monkeypatch.setattr(Child, "wait", upload_and_then_stop)
    judging.judge_next(stop)
    assert stop.is_set()
    assert (state(), job_processes()) == (("queued", "", 0), [])


def test_judging_keeps_the_lease_of_the_job_that_it_paused(user, job, monkeypatch):
    monkeypatch.setattr(judging, "HEARTBEAT_SECONDS", 0)
    paused = turns.claim_next_job(timezone.now() - timedelta(hours=1))
    queue_a_tree(user, job.board)
    judging.Heartbeat(turns.claim_next(timezone.now()), Event(), paused)(1)
    leases.take_back_expired(timezone.now())
    assert state() == ("running", "", 1)


@pytest.mark.slow
def test_a_job_that_keeps_crashing_is_given_up(client, job, work):
    work("crash", cpu_seconds=10)
    judge_all()
    assert state() == ("done", "failed", 3)
    assert "exited with status 3" in Job.objects.get().message
    assert "The search for the optimum failed" in client.get("/arena/other/").text


def test_an_expired_job_is_queued_again_and_its_late_result_refused(job):
    now = timezone.now()
    late = turns.claim_next_job(now)
    assert turns.claim_next_job(now) is None
    turns.sweep(now + timedelta(hours=1))
    assert not leases.finish(late, now, outcome="finished")
    assert state() == ("queued", "", 1)
