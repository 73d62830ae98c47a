import random
from datetime import timedelta

import pytest

from games.daily import days
from games.figures.rollup import roll_up
from games.leaderboard import PAGE_SIZE, Period, Sort, leaderboard
from games.models import Game, RolledUpTotals
from games.players.moderation import set_games_excluded, set_players_excluded
from tests.games.factories import MISSES, finish, make_puzzles, new_visitor, noon_of, play

pytestmark = pytest.mark.django_db


@pytest.fixture
def enter(make_user):
    """Makes an account that scores these on the given puzzles; None skips a day."""

    def entered(name, puzzles, scores):
        visitor = new_visitor(make_user(name))
        for puzzle, score in zip(puzzles, scores, strict=True):
            if score:
                finish(puzzle, score, visitor)
        return visitor

    return entered


def ranks(period, now, sort=Sort.AVERAGE):
    board = leaderboard(period, sort, now)
    return [(row.rank, row.name, round(row.totals.average, 3)) for row in board.ranked]


def test_a_loss_is_a_seven_ties_share_a_rank_and_anonymous_games_are_left_out(puzzle, enter):
    for name, score in [("dee", 7), ("bo", 3), ("al", 3), ("cy", 6)]:
        enter(name, [puzzle], [score])
    finish(puzzle, 1)
    expected = [(1, "al", 3), (1, "bo", 3), (3, "cy", 6), (4, "dee", 7)]
    assert ranks(Period.TODAY, noon_of(puzzle)) == expected


@pytest.mark.parametrize(("period", "minimum"), [("week", 3), ("month", 10), ("all", 10)])
def test_each_period_has_its_minimum_of_games(enter, period, minimum):
    puzzles = make_puzzles(minimum)
    enter("enough", puzzles, [5] * minimum)
    enter("short", puzzles, [None] + [2] * (minimum - 1))
    assert ranks(Period(period), noon_of(puzzles[-1])) == [(1, "enough", 5)]


@pytest.mark.parametrize(("period", "length"), [("today", 1), ("week", 7), ("month", 30)])
def test_a_period_ends_today_and_takes_no_day_more(enter, period, length):
    puzzles = make_puzzles(length + 1)
    enter("al", puzzles, [7] + [1] * length)
    (row,) = leaderboard(Period(period), Sort.AVERAGE, noon_of(puzzles[-1])).ranked
    assert (row.totals.games, row.totals.average) == (length, 1)


def test_walking_away_is_a_seven_once_the_day_has_closed_even_if_finished_later(enter):
    *earlier, yesterday, today = make_puzzles(5)
    visitor = enter("al", earlier, [3, 3, 3])
    play(yesterday, MISSES[:5], visitor)
    closing = days.start_of(today.date) + timedelta(hours=1)
    assert ranks(Period.WEEK, closing - timedelta(seconds=1)) == [(1, "al", 3)]
    assert ranks(Period.WEEK, closing) == [(1, "al", 4)]
    play(yesterday, ["rebus"], visitor, now=closing, first_turn=6)
    assert ranks(Period.WEEK, closing) == [(1, "al", 4)]


def test_archive_games_count_on_no_leaderboard(user):
    puzzles = make_puzzles(4)
    for puzzle in puzzles[:3]:
        finish(puzzle, 1, new_visitor(user), now=noon_of(puzzles[-1]))
    board = leaderboard(Period.WEEK, Sort.AVERAGE, noon_of(puzzles[-1]))
    assert board.standing_of(user.pk) is None


def test_against_the_field_takes_away_the_gain_from_skipping_hard_days(enter):
    puzzles = make_puzzles(4)
    now = noon_of(puzzles[-1])
    enter("skipper", puzzles, [3, 3, 3, None])
    enter("steady", puzzles, [3, 3, 3, 5])
    finish(puzzles[-1], 7)
    assert [name for _, name, _ in ranks(Period.WEEK, now)] == ["skipper", "steady"]
    board = leaderboard(Period.WEEK, Sort.FIELD, now)
    assert [(row.name, row.totals.against_field) for row in board.ranked] == [
        ("steady", -0.5),
        ("skipper", 0),
    ]


def test_with_no_field_there_is_no_rank_against_it(puzzle, enter):
    enter("alone", [puzzle], [3])
    assert ranks(Period.TODAY, noon_of(puzzle), Sort.FIELD) == []


def test_an_abandoned_game_is_compared_with_all_who_finished(user):
    yesterday, today = make_puzzles(2)
    play(yesterday, ["arise"], new_visitor(user))
    for score in (3, 4):
        finish(yesterday, score)
    mine = leaderboard(Period.WEEK, Sort.FIELD, noon_of(today)).standing_of(user.pk)
    assert mine.totals.against_field == 3.5


def test_an_excluded_player_leaves_the_board(puzzle, enter):
    set_players_excluded(enter("al", [puzzle], [1]).players(), True)
    assert ranks(Period.TODAY, noon_of(puzzle)) == []


def test_the_roll_up_changes_no_figure_however_it_lags_or_an_admin_interferes(enter):
    chance, puzzles = random.Random(2), make_puzzles(14)
    now = noon_of(puzzles[-1])
    for name in ("al", "bo", "cy"):
        visitor = enter(name, puzzles[1:], chance.choices([None, *range(1, 8)], k=13))
        play(puzzles[0], ["arise"], visitor)

    def figures(period):
        board = leaderboard(period, Sort.FIELD, now)
        rows = board.ranked + board.unranked
        return [(row.rank, row.totals.points, round(row.totals.margin, 6)) for row in rows]

    for day in (3, 3, 9, 13):
        roll_up(noon_of(puzzles[day]))
        assert set(RolledUpTotals.objects.values_list("through", flat=True)) == {day}
        # Thirty days cover this whole site, and are always summed from the games themselves.
        assert figures(Period.ALL) == figures(Period.MONTH)
    set_games_excluded(Game.objects.filter(puzzle=5), True)
    assert figures(Period.ALL) == figures(Period.MONTH)


def test_my_row_is_on_the_page_and_in_the_api_though_it_ranks_lower(puzzle, enter, client_of):
    for number in range(PAGE_SIZE):
        enter(f"player{number}", [puzzle], [1])
    client = client_of(enter("me", [puzzle], [2]).user)
    assert client.get("/leaderboard/").context["rows"][-1].rank == PAGE_SIZE + 1
    first, second, third = (client.get("/api/v1/leaderboard/", {"page": n}).json() for n in "123")
    assert (first["me"]["rank"], first["me"]["against_field"]) == (PAGE_SIZE + 1, 1)
    assert (second["results"], third["results"]) == ([first["me"]], [])


def test_the_api_names_a_wrong_period(client):
    response = client.get("/api/v1/leaderboard/", {"period": "decade"})
    assert response.status_code == 400
    assert "period" in response.json()["message"]
