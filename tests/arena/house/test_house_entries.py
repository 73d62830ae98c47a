from dataclasses import replace

import pytest

from arena import boards
from arena.entries import submissions
from arena.house import HOUSE_PROGRAMS, entering
from arena.house.entering import enter_house_bots
from arena.models import Status, Submission
from solver.words import Rulebook
from tests.arena.factories import judge_all
from tests.races import race
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


@pytest.fixture
def ship(monkeypatch):
    """Start the site with one house program, which is quick to judge."""

    def start(**changes):
        programs = [replace(HOUSE_PROGRAMS[0], **changes)]
        monkeypatch.setattr(entering, "HOUSE_PROGRAMS", programs)
        enter_house_bots()

    return start


def waiting():
    return sorted(Submission.objects.filter(status=Status.QUEUED).values_list("name", flat=True))


def test_the_optimum_reaches_each_board_through_the_judge(ship):
    ship()
    assert boards.optimum(Rulebook.GOLF) is None
    judge_all()
    assert boards.optimum(Rulebook.GOLF).counts == (1, 60, 1082, 1139, 33)
    assert boards.optimum(Rulebook.CLASSIC).counts == (1, 66, 1041, 1190, 17)
    assert boards.frontier(Rulebook.GOLF)[0].histogram == FIRST_CANDIDATE_HISTOGRAM


def test_a_restart_changes_nothing_and_an_upgrade_rejudges_only_what_changed(ship):
    ship()
    judge_all()
    submissions.set_hidden(boards.optimum(Rulebook.GOLF), True)
    ship()
    assert waiting() == []
    assert boards.optimum(Rulebook.GOLF) is None

    ship(name="Last candidate", source=b"guess = lambda history, candidates: candidates[-1]")
    assert waiting() == ["Last candidate"] * 2
    judge_all()
    assert boards.frontier(Rulebook.GOLF)[0].report.read_tree().opener == "zonal"
    assert Submission.objects.count() == 4


def test_a_house_bot_that_failed_gets_another_chance_at_the_next_start(ship, settings):
    settings.ARENA_MAX_GUESSES = 6
    ship()
    judge_all()
    ship()
    assert waiting() == ["First candidate"] * 2


@pytest.mark.django_db(transaction=True)
def test_machines_that_start_together_enter_each_bot_once():
    race(enter_house_bots, 4)
    assert Submission.objects.count() == len(Rulebook) * (len(HOUSE_PROGRAMS) + 1)
