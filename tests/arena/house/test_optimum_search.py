import json
from datetime import timedelta
from threading import Event

import pytest
from django.utils import timezone

from arena import boards
from arena.house.entering import OPTIMUM_SEARCH_KIND, enter_searched_tree
from arena.house.optimum_search import search
from arena.models import Job
from arena.models.jobs import OPTIMUM_SEARCH, SearchCheckpoint
from arena.queue import judging, leases
from arena.queue.jobs import keeping
from arena.queue.jobs.asking import ask_for, run_again
from arena.queue.jobs.child import Child
from solver.exact.problems import Progress
from solver.histograms import rank_key
from solver.trees import Tree
from solver.wordlist import ORIGINAL, WordList
from tests.arena.factories import judge_all
from tests.arena.other_boards import bare_board, foreign_tree
from tests.lists import FOREIGN
from wordlists.storing import add_list

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def job():
    return ask_for(OPTIMUM_SEARCH, bare_board(), timezone.now())


@pytest.fixture
def long_job():
    """So many near-twins that no search of them ends within a test."""
    stored = add_list("long", WordList.of(ORIGINAL.guesses[::4]))
    return ask_for(OPTIMUM_SEARCH, bare_board(word_list=stored), timezone.now())


def saved_progress():
    return Progress.from_json(json.loads(SearchCheckpoint.objects.get().progress))


def once_it_has_a_tree(monkeypatch, act):
    wait = Child.wait

    def wait_and_act(child):
        if child.last_answer():
            act()
        return wait(child)

    monkeypatch.setattr(Child, "wait", wait_and_act)


def test_each_report_holds_a_tree_no_worse_than_the_last(job):
    reports = []
    search(OPTIMUM_SEARCH_KIND.question(job), reports.append)
    keys = [rank_key(Tree.from_text(report["tree"]).histogram) for report in reports]
    assert keys == sorted(keys, reverse=True)
    assert (reports[0]["proven"], reports[-1]["proven"]) == (False, True)
    assert len(reports) < 10 < len(FOREIGN.answers)


def test_a_search_takes_its_checkpoint_on_trust_and_drops_it_once_proven(job):
    # No search would end with this tree, unless it was told that every opener is settled.
    poor = foreign_tree()
    progress = Progress(poor, settled=set(FOREIGN.answers))
    SearchCheckpoint.objects.create(job=job, progress=json.dumps(progress.as_json()))
    judge_all()
    assert boards.optimum(job.board).report.read_tree() == poor
    assert not SearchCheckpoint.objects.exists()


def test_a_limit_too_short_for_the_search_leaves_a_tree_and_a_checkpoint(long_job, settings):
    settings.ARENA_SEARCH_CPU_SECONDS = 1
    judge_all()
    assert Job.objects.get().outcome == "out_of_time"
    assert boards.line_to_reach(long_job.board).report.read_tree() == saved_progress().best
    assert run_again(long_job, timezone.now())
    asked = OPTIMUM_SEARCH_KIND.question(long_job)["checkpoint"]
    assert Progress.from_json(asked) == saved_progress()


def test_a_worker_that_is_stopped_keeps_the_search(long_job, monkeypatch):
    stop = Event()
    once_it_has_a_tree(monkeypatch, stop.set)
    judging.judge_next(stop)
    assert Job.objects.values_list("status", "tries").get() == ("queued", 0)
    assert tuple(saved_progress().best.games) == long_job.board.rules.answers


def test_a_running_search_shows_its_tree_on_the_board(long_job, monkeypatch):
    stop = Event()
    monkeypatch.setattr(keeping, "KEEP_EVERY_SECONDS", 0)
    once_it_has_a_tree(monkeypatch, lambda: boards.line_to_reach(long_job.board) and stop.set())
    judging.judge_next(stop)
    assert stop.is_set()
    assert boards.line_to_reach(long_job.board).is_best_found


def test_a_worker_that_has_lost_its_lease_keeps_nothing(long_job, monkeypatch):
    stop = Event()

    def lose_the_lease():
        leases.take_back_expired(timezone.now() + timedelta(hours=1))
        stop.set()

    once_it_has_a_tree(monkeypatch, lose_the_lease)
    judging.judge_next(stop)
    assert not SearchCheckpoint.objects.exists()
    assert not long_job.board.submissions.exists()


def test_a_second_search_puts_no_best_found_beside_the_optimum():
    board = bare_board()
    for proven in (True, False, True):
        enter_searched_tree(board, foreign_tree(), timezone.now(), proven=proven)
    assert board.submissions.get().is_optimum
