import json

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from arena import boards
from arena.apps import store_standing_boards
from arena.boards.goals import goal_of
from arena.boards.opening import delete_board
from arena.coach.advice import ask_for_coaching
from arena.entries import submissions
from arena.house import HOUSE_PROGRAMS, entering
from arena.house.entering import enter_house_bots
from arena.models import Board, Job
from arena.queue.limits import limits_on
from games.review.lists import list_choices
from games.review.tables import TableKeeper, site_table_folder
from sitekit.refusals import Conflict
from solver import table
from solver.optimum import best_found_text
from solver.words import GUESSES
from tests.arena.factories import Shaped, accepted, enter, judge_all, record
from tests.arena.other_boards import bare_board
from tests.lists import FOREIGN
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db


@pytest.fixture
def board():
    return Board.objects.get(name="all")


def record_holders(board):
    return [entry.name for entry in boards.records(board)]


def test_the_house_enters_only_its_best_tree_and_builds_no_table(client, board, monkeypatch):
    build = table.table_blocks

    def build_any_other(guesses, answers):
        assert answers != GUESSES
        return build(guesses, answers)

    monkeypatch.setattr(table, "table_blocks", build_any_other)
    for _ in range(2):
        enter_house_bots([board])
        judge_all()
    entry = board.submissions.get()
    assert (entry.name, entry.verdict, Job.objects.count()) == ("Best found", "accepted", 0)
    assert (sum(entry.counts), len(entry.counts)) == (len(GUESSES), 6)
    assert entry.counts[-1] < 438
    for path in ("/arena/", "/arena/all/", entry.get_absolute_url()):
        page = client.get(path).text
        assert "Best found" in page
        assert ">optimal<" not in page
    assert client.get("/arena/optimum/?rules=all").status_code == 404
    listed = client.get("/api/v1/arena/boards/").json()["results"][-1]
    assert (listed["name"], listed["answers"], listed["guesses"]) == ("all", 12972, 12972)
    assert (listed["optimum"], listed["line_to_reach"]) == ("best_found", entry.histogram)


def test_its_list_is_not_offered_and_gets_no_table_file(client, board, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    assert TableKeeper().catch_up()
    assert site_table_folder().take(board.rules) is None
    assert list_choices() == []
    assert client.get("/api/v1/arena/all/words/answers/").text.split() == list(GUESSES)


def test_a_record_falls_only_to_a_better_entry_that_everyone_may_see(client, user, board):
    enter(None, (1, 5, 9), name="Housebot", board=board)
    results = {"Worse": 10, "Level": 9, "Better": 7, "Copy": 7, "Hidden": 5, "Gone": 4, "Best": 6}
    entries = {name: enter(user, (1, 5, n), name=name, board=board) for name, n in results.items()}
    assert record_holders(board) == ["Housebot", "Better", "Hidden", "Gone"]
    submissions.set_hidden(entries["Hidden"], True)
    submissions.withdraw(entries["Gone"], timezone.now())
    shown = client.get("/arena/").text.partition('id="record"')[2]
    names = [name for name in ("Housebot", *results) if f"<bdi>{name}</bdi>" in shown]
    assert sorted(names, key=lambda name: shown.index(f">{name}<")) == [
        "Best",
        "Better",
        "Housebot",
    ]


def test_an_upgrade_that_ships_a_better_tree_keeps_the_records_history(user, board, monkeypatch):
    def ship(text, histogram):
        monkeypatch.setattr(entering, "best_found_text", lambda: text)
        enter_house_bots([board])
        record(board.submissions.get(status="queued"), accepted(Shaped.like(histogram)))

    ship("first", (1, 9))
    enter(user, (1, 8), name="Mine", board=board)
    ship("second", (1, 7))
    assert record_holders(board) == ["Earlier best found", "Mine", "Best found"]
    assert goal_of(board).entry.counts == (1, 7)


def test_it_is_neither_deleted_nor_coached(user, board):
    with pytest.raises(Conflict):
        delete_board(board)
    with pytest.raises(Conflict, match="nobody knows"):
        ask_for_coaching(user, enter(user, (1, 2), board=board), timezone.now())


def test_a_site_keeps_its_own_board_and_list_of_that_name(client, board):
    board.delete()
    board.word_list.delete()
    own = bare_board("all", word_list=add_list("all", FOREIGN))
    store_standing_boards("default")
    enter_house_bots([own])
    own.refresh_from_db()
    assert (own.words, own.is_standing) == (FOREIGN, False)
    assert [entry.kind for entry in own.submissions.all()] == ["program"] * len(HOUSE_PROGRAMS)
    front = client.get("/arena/").text
    assert "On the list all" in front
    assert 'id="record"' not in front
    assert client.get("/arena/all/").text.count(">All</a>") == 1


def test_the_judge_command_takes_its_name(tmp_path, capsys):
    tree = tmp_path / "tree.txt"
    tree.write_text(best_found_text())
    call_command("judge", tree, "--rules", "all", "--json")
    assert json.loads(capsys.readouterr().out)["verdict"] == "accepted"
    answers = tmp_path / "answers.txt"
    answers.write_text("crane\nslate\n")
    with pytest.raises(CommandError, match="has its own words"):
        call_command("judge", tree, "--rules", "all", "--answers", answers)


def test_a_program_gets_more_time_there_and_the_guide_says_so(client, board, settings):
    settings.ARENA_CPU_SECONDS, settings.ARENA_WALL_SECONDS = 7, 11
    limits = limits_on(board)
    assert (limits.cpu_seconds, limits.wall_seconds) == (21, 33)
    assert "21 CPU seconds" in client.get("/arena/guide/?rules=all").text
    assert "7 CPU seconds" in client.get("/arena/guide/?rules=classic").text
