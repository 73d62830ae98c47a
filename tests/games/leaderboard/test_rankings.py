"""Crowded leaderboards, which are cached, against the exact ones."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from games.leaderboard import PAGE_SIZE, Period, Sort, leaderboard, ranking_for, rankings
from games.leagues.membership import create_league, join_league
from games.models import Player, Puzzle
from games.players.moderation import set_players_excluded
from tests.games.factories import finish, make_puzzles, new_visitor, noon_of

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def three_is_a_crowd(monkeypatch):
    monkeypatch.setattr(rankings, "MIN_PLAYERS_TO_CACHE", 3)


def enter(name, puzzle, score):
    user = User.objects.get_or_create(username=name)[0]
    finish(puzzle, score, new_visitor(user))
    return user


@pytest.fixture
def crowd(puzzle):
    return [enter(name, puzzle, score) for name, score in [("al", 2), ("bo", 4), ("cy", 4)]]


def rounded(row):
    """A margin's last digit depends on the order in which the database adds."""
    return row and replace(row, totals=replace(row.totals, margin=round(row.totals.margin, 9)))


def names(now):
    return [row.name for row in ranking_for(None, Period.TODAY, Sort.AVERAGE, now).ranked]


@pytest.mark.parametrize("period", [Period.TODAY, Period.WEEK])
@pytest.mark.parametrize("sort", Sort)
def test_a_cached_board_is_the_exact_one_for_every_viewer(period, sort):
    chance, puzzles = random.Random(1), make_puzzles(4)
    for number in range(8):
        for puzzle in chance.sample(puzzles, chance.randint(2, 4)):
            enter(f"player{number}", puzzle, chance.randint(1, 3))
    now = noon_of(puzzles[-1])
    rankings.refresh_rankings(now)
    exact = leaderboard(period, sort, now)
    for viewer in [None, 0, *User.objects.values_list("pk", flat=True)]:
        ranking = ranking_for(viewer, period, sort, now)
        assert not isinstance(ranking.ranked, list)
        expected = map(rounded, [*exact.ranked, exact.standing_of(viewer)])
        assert list(map(rounded, [*ranking.ranked, ranking.mine])) == list(expected)


def test_a_finish_shows_at_once_to_its_player_and_within_a_minute_to_all(puzzle, crowd, client_of):
    now = timezone.now()
    rankings.refresh_rankings(now)
    client = client_of(enter("me", puzzle, 3))
    reply = client.get("/api/v1/leaderboard/").json()
    ranks = [(row["rank"], row["name"]) for row in reply["results"]]
    assert ranks == [(1, "al"), (2, "me"), (3, "bo"), (3, "cy")]
    assert (reply["count"], reply["pages"], reply["me"]) == (4, 1, reply["results"][1])
    assert client.get("/leaderboard/").text.count('class="mine"') == 1
    assert names(now) == ["al", "bo", "cy"]
    assert "me" in names(now + timedelta(seconds=rankings.CACHE_SECONDS))


def test_a_player_who_moves_is_listed_once():
    puzzles = make_puzzles(4)
    for puzzle in puzzles[:3]:
        al, *_ = (enter(name, puzzle, score) for name, score in [("al", 1), ("bo", 2), ("cy", 3)])
    now = noon_of(puzzles[-1])
    rankings.refresh_rankings(now)
    enter("al", puzzles[-1], 7)
    ranked = ranking_for(al.pk, Period.WEEK, Sort.AVERAGE, now).ranked
    assert [(row.rank, row.name) for row in ranked] == [(1, "bo"), (2, "al"), (3, "cy")]


@pytest.mark.parametrize("change", ["exclude", "deactivate", "delete"])
def test_an_admins_change_shows_at_once(puzzle, crowd, committed, change):
    al = crowd[0]
    assert names(noon_of(puzzle)) == ["al", "bo", "cy"]
    with committed():
        if change == "exclude":
            set_players_excluded(Player.objects.filter(user=al), True)
        elif change == "deactivate":
            al.is_active = False
            al.save()
        else:
            al.delete()
    assert names(noon_of(puzzle)) == ["bo", "cy"]


def test_a_tick_under_a_wrong_clock_draws_no_puzzles_and_leaves_no_old_board(puzzle, crowd):
    rankings.refresh_rankings(noon_of(puzzle) + timedelta(400))
    rankings.refresh_rankings(noon_of(puzzle) + timedelta(hours=5))
    enter("dee", puzzle, 1)
    assert (Puzzle.objects.count(), names(noon_of(puzzle))[0]) == (1, "dee")


def test_a_leagues_page_reads_only_the_grids_that_it_shows(puzzle, client_of):
    members = [enter(f"member{number:02}", puzzle, 1) for number in range(PAGE_SIZE + 2)]
    league = create_league(members[0], "Office")
    for member in members[1:]:
        join_league(league, member)
    page = client_of(members[0]).get(league.get_absolute_url(), {"page": 2})
    assert [grid.name for grid in page.context["grids"]] == ["member00", "member50", "member51"]
