import csv
from datetime import timedelta

import numpy as np
import pytest
from django.contrib.admin.models import LogEntry
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.daily.line import Line, fresh_line
from games.figures.statistics import BEST_QUICK_WIN_CHANCE
from games.models import BlockedWord, Puzzle
from solver.table import table_for
from solver.words import ANSWERS, Rulebook
from tests.games.factories import finish, make_puzzles, new_visitor, noon_of, play

pytestmark = pytest.mark.django_db

STATISTICS = "/admin/games/statistics/"


def act(admin_client, model, action, row, **more):
    data = {"action": action, "_selected_action": [row.pk], **more}
    return admin_client.post(f"/admin/games/{model}/", data)


def log():
    return [entry.get_change_message() for entry in LogEntry.objects.order_by("pk")]


@pytest.mark.parametrize("model", ["game", "player"])
def test_excluding_and_restoring_are_logged_and_move_the_line(admin_client, puzzle, model):
    finish(puzzle, 3)
    loss = finish(puzzle, 7)
    row = loss if model == "game" else loss.player
    act(admin_client, model, "exclude_selected", row)
    assert fresh_line(puzzle) == Line(1, 3)
    act(admin_client, model, "restore_selected", row)
    assert fresh_line(puzzle) == Line(2, 5)
    admin_client.post(f"/admin/games/{model}/{row.pk}/change/", {"excluded": "on"})
    assert fresh_line(puzzle) == Line(1, 3)
    assert log() == ["Excluded.", "Restored.", "Changed Excluded."]


def test_both_ways_of_deleting_a_game_move_the_line(admin_client, puzzle):
    first, second, _ = (finish(puzzle, score) for score in (7, 7, 2))
    act(admin_client, "game", "delete_selected", first, post="yes")
    admin_client.post(f"/admin/games/game/{second.pk}/delete/", {"post": "yes"})
    assert fresh_line(puzzle) == Line(1, 2)


def test_the_links_to_a_puzzles_and_a_players_games_filter_them(admin_client):
    yesterday, today = make_puzzles(2)
    finish(yesterday, 3)
    game = finish(today, 3)
    for query in ({"puzzle__number__exact": 2}, {"player__id__exact": game.player_id}):
        assert list(admin_client.get("/admin/games/game/", query).context["cl"].result_list) == [
            game
        ]


def test_todays_word_is_on_no_admin_page_until_it_is_asked_for(admin_client, puzzle):
    game = finish(puzzle, 1)
    pages = ["puzzle/", "puzzle/1/change/", "game/", f"game/{game.pk}/change/", "statistics/"]
    pages += ["statistics/?format=csv", f"game/{game.pk}/delete/", ""]
    for page in pages:
        response = admin_client.get(f"/admin/games/{page}")
        assert (response.status_code, "rebus" in response.text.lower()) == (200, False), page
    for page in ("puzzle/1/reveal/", f"game/{game.pk}/reveal/"):
        assert "REBUS" in admin_client.get(f"/admin/games/{page}").text
    assert log() == ["Revealed the answer.", "Revealed the guesses."]


@pytest.mark.parametrize("page", ["statistics/", "puzzle/1/reveal/", "puzzle/add/"])
def test_staff_need_the_permission(make_user, client_of, puzzle, page):
    staff = client_of(make_user("clerk", is_staff=True))
    assert staff.get(f"/admin/games/{page}").status_code == 403


def test_an_admin_sets_a_future_word_and_it_stays_out_of_sight(admin_client, puzzle):
    day = puzzle.date + timedelta(3)
    form = {"date": day, "word": " Cynic "}
    assert (
        "cynic" not in admin_client.post("/admin/games/puzzle/add/", form, follow=True).text.lower()
    )
    assert (Puzzle.objects.get(date=day).answer, log()) == ("cynic", ["Set the word."])


def test_a_released_puzzles_word_cannot_change(admin_client, puzzle):
    refused = admin_client.post("/admin/games/puzzle/add/", {"date": puzzle.date, "word": "cynic"})
    assert "from tomorrow" in refused.text
    assert (
        admin_client.post("/admin/games/puzzle/1/change/", {"answer": "cynic"}).status_code == 403
    )
    assert Puzzle.objects.get().answer == "rebus"


def test_an_admin_blocks_a_word_of_the_list_but_no_other(admin_client):
    admin_client.post("/admin/games/blockedword/add/", {"word": "CYNIC"})
    assert BlockedWord.objects.filter(word="cynic").exists()
    assert (
        "not one of" in admin_client.post("/admin/games/blockedword/add/", {"word": "zzzzz"}).text
    )
    assert log() == ["Added."]


def test_statistics_give_the_true_average_beside_the_winners_only_one(admin_client):
    yesterday, _ = make_puzzles(2)
    for score in (4, 4, 4, 4, 7):
        finish(yesterday, score)
    play(yesterday, ["arise"])
    export = admin_client.get(STATISTICS, {"format": "csv"}).text
    assert export.startswith("\N{BYTE ORDER MARK}")
    today_row, row = csv.DictReader(export.splitlines())
    wanted = ("word", "played", "average", "winners_average", "win_percent", "unfinished", "lost")
    assert [row[column] for column in wanted] == ["rebus", "5", "4.6", "4.0", "80.0", "1", "1"]
    assert (today_row["word"], today_row["average"]) == ("", "")


def test_statistics_name_hard_words_common_openers_and_improbable_accounts(admin_client, make_user):
    puzzles = make_puzzles(6)
    peeker, honest = new_visitor(make_user("<i>peeker")), new_visitor(make_user("honest"))
    for puzzle, score in zip(puzzles, (2, 7, 2, 4, 4, 4), strict=True):
        finish(puzzle, 1, peeker)
        finish(puzzle, score, honest)
    finish(puzzles[0], 2)
    page = admin_client.get(STATISTICS)
    assert page.context["word_lists"]["Hardest words"][0].tally.pk == 2
    assert [(each.word, each.games) for each in page.context["openers"]] == [
        ("fuzzy", 6),
        ("rebus", 5),
    ]
    (suspect,) = page.context["suspects"]
    assert suspect.chance == pytest.approx(BEST_QUICK_WIN_CHANCE**6)
    assert "&lt;i&gt;peeker" in page.text


def test_no_opener_gives_a_better_chance_of_a_quick_win_than_the_one_assumed():
    most_groups = max(np.count_nonzero(np.bincount(row)) for row in table_for(Rulebook.CLASSIC))
    assert most_groups / len(ANSWERS) == BEST_QUICK_WIN_CHANCE


@pytest.mark.parametrize("page", ["statistics/", "puzzle/", "game/", "player/"])
def test_queries_do_not_grow_with_the_rows_shown(admin_client, make_user, page):
    puzzles, counts = make_puzzles(20), []
    for shown in (puzzles[:2], puzzles[2:]):
        for puzzle in shown:
            finish(puzzle, 3, new_visitor(make_user(f"player{puzzle.number}")))
        with CaptureQueriesContext(connection) as queries:
            admin_client.get(f"/admin/games/{page}")
        counts.append(len(queries))
    assert counts[0] == counts[1] < 12


def test_restoring_says_what_changed_and_what_still_counts_nowhere(admin_client, puzzle):
    game = finish(puzzle, 3)
    act(admin_client, "player", "exclude_selected", game.player)
    act(admin_client, "game", "restore_selected", game)
    said = [str(message) for message in admin_client.get("/admin/").context["messages"]]
    assert said == [
        "Excluded 1 of the 1 selected.",
        "Restored 0 of the 1 selected.",
        "Games that still count nowhere, because their player is excluded: 1.",
    ]


def test_an_excluded_player_is_told_so_and_not_sent_to_play(admin_client, puzzle, user, client_of):
    act(admin_client, "player", "exclude_selected", finish(puzzle, 3, new_visitor(user)).player)
    for path in ("/me/", "/leaderboard/"):
        page = client_of(user).get(path).text
        assert "An admin has excluded your games" in page
        assert [untrue for untrue in ("Play today", "you have 0") if untrue in page] == []


def test_a_word_moves_from_another_day_only_when_the_admin_says_so(admin_client, puzzle):
    first, second = (puzzle.date + timedelta(days) for days in (1, 2))
    admin_client.post("/admin/games/puzzle/add/", {"date": first, "word": "heart"})
    again = {"date": second, "word": "heart"}
    assert (
        f"already the word of {first}" in admin_client.post("/admin/games/puzzle/add/", again).text
    )
    assert Puzzle.objects.get(answer="heart").date == first
    moved = admin_client.post("/admin/games/puzzle/add/", again | {"move": "on"}, follow=True)
    assert f"({first}) had that word" in moved.text
    assert Puzzle.objects.get(answer="heart").date == second


def test_a_closed_days_unfinished_count_stays_when_the_game_is_finished_later(admin_client):
    old, _, today = make_puzzles(3)
    visitor = new_visitor()
    play(old, ["arise"], visitor)
    play(old, ["rebus"], visitor, now=noon_of(today), first_turn=2)
    play(old, ["arise"], now=noon_of(today))
    assert [day.unfinished for day in admin_client.get(STATISTICS).context["days"]] == [0, 0, 1]
