"""A closed month keeps its winners, whoever comes or goes afterwards."""

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command
from django.utils import timezone

from games.leagues.membership import create_league, join_league, leave_league, tend_leagues
from games.leagues.months import month_in, won_months
from games.models import League, MonthRoster, Player, Puzzle
from games.players.moderation import set_games_excluded, set_players_excluded
from tests.games.factories import finish, make_puzzles, new_visitor
from tests.games.leagues.test_league_history import closed_month
from tests.pages import on_one_line


@pytest.fixture
def days(db):
    return closed_month(make_puzzles(95))


@pytest.fixture
def bob(make_user):
    return make_user("bob")


@pytest.fixture
def league(user, bob, days):
    """Bob has won. Nothing is stored yet, as after an upgrade or while the scheduler is down."""
    join_league(league := create_league(user, "Office"), bob)
    play_ten(user, 3, days)
    play_ten(bob, 2, days)
    assert not MonthRoster.objects.exists()
    return league


def play_ten(user, score, days):
    for puzzle in days[:10]:
        finish(puzzle, score, new_visitor(user))


def winners(league):
    return [row.name for month in won_months(league, timezone.now()) for row in month.winners]


def test_a_better_player_who_joins_later_has_no_rank_in_it(league, days, make_user):
    play_ten(champion := make_user("champion"), 1, days)
    join_league(league, champion)
    month = month_in(league, days[0].date, timezone.now())
    assert winners(league) == [row.name for row in month.winners] == ["bob"]
    ranks = [(row.standing.name, row.standing.rank) for row in month.members]
    assert ranks == [("bob", 1), ("ada", 2), ("champion", None)]


def test_a_winner_who_leaves_is_still_named_but_not_linked(league, user, bob, days, client_of):
    leave_league(league, bob)
    page = client_of(user).get(f"/leagues/{league.pk}/month/?month={days[0].date:%Y-%m}")
    assert "Won by <bdi>bob</bdi>, with 2.00" in on_one_line(page)


@pytest.mark.parametrize("ending", ["deleted", "deactivated", "deactivated in bulk"])
def test_an_account_that_ends_keeps_its_win_without_its_name(league, user, bob, client_of, ending):
    if ending == "deleted":
        bob.delete()
    elif ending == "deactivated":
        bob.is_active = False
        bob.save()
    else:
        tend_leagues(timezone.now())
        User.objects.filter(pk=bob.pk).update(is_active=False)
    [month] = client_of(user).get(f"/api/v1/leagues/{league.pk}/winners/").json()
    assert month["winners"] == [
        {"id": 0, "name": "a former member", "rank": 1, "games": 10, "average": 2}
    ]


def test_an_exclusion_crowns_the_next_of_that_time_and_can_be_undone(league, bob, days, make_user):
    play_ten(champion := make_user("champion"), 1, days)
    join_league(league, champion)
    players = Player.objects.filter(user=bob)
    set_players_excluded(players, True)
    assert winners(league) == ["ada"]
    set_players_excluded(players, False)
    assert winners(league) == ["bob"]
    set_games_excluded(players.get().games.filter(puzzle=days[0]), True)
    assert winners(league) == ["ada"]


def test_a_month_that_nobody_won_is_not_won_by_joining(user, bob, days):
    league = create_league(user, "Office")
    play_ten(bob, 2, days)
    join_league(league, bob)
    assert winners(league) == []


def test_a_founder_does_not_win_the_months_before_the_league(user, days):
    play_ten(user, 3, days)
    assert winners(create_league(user, "Office")) == []


def test_the_scheduler_stores_each_closed_month_once_and_no_open_one(league, user, days):
    finish(Puzzle.objects.first(), 1, new_visitor(user))
    for _ in range(2):
        tend_leagues(timezone.now())
    assert [roster.month for roster in league.rosters.all()] == [days[0].date]
    assert winners(league) == ["bob"]


@pytest.mark.django_db(transaction=True)
def test_a_backup_keeps_the_win_of_a_deleted_account(league, bob, tmp_path):
    bob.delete()
    call_command("backup", tmp_path / "site.backup")
    call_command("flush", interactive=False)
    call_command("restore", tmp_path / "site.backup")
    assert winners(League.objects.get()) == ["a former member"]
