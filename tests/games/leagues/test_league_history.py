from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.leagues.membership import create_league, join_league
from games.leagues.months import month_in, won_months
from games.models import Game, Player
from tests.games.factories import finish, make_puzzles, new_visitor, play


@pytest.fixture
def puzzles(db):
    return make_puzzles(95)


@pytest.fixture
def league(user):
    return create_league(user, "Office")


@pytest.fixture
def bob(league, make_user):
    join_league(league, member := make_user("bob"))
    return member


def closed_month(puzzles):
    """The whole month before last."""
    first = (
        (puzzles[-1].date.replace(day=1) - timedelta(1)).replace(day=1) - timedelta(1)
    ).replace(day=1)
    return [puzzle for puzzle in puzzles if puzzle.date.replace(day=1) == first]


def test_a_month_is_won_by_the_leaderboards_rules(league, user, bob, make_user, puzzles, client_of):
    days, lucky = closed_month(puzzles), make_user("lucky")
    join_league(league, lucky)
    for puzzle in days[:10]:
        finish(puzzle, 3, new_visitor(user))
        finish(puzzle, 3, new_visitor(bob))
    finish(days[0], 1, new_visitor(lucky))  # Too few games.
    play(days[10], ["crane"], new_visitor(user))  # Walking away is a loss.
    finish(days[11], 1, new_visitor(user), now=timezone.now())  # The archive does not count.

    month = month_in(league, days[5].date, timezone.now())
    assert [day for _, day in month.days] == [puzzle.date for puzzle in days]
    assert [(row.standing.name, row.standing.rank) for row in month.members] == [
        ("bob", 1),
        ("ada", 2),
        ("lucky", None),
    ]
    assert month.members[1].scores[9:12] == [3, 7, None]
    [won] = won_months(league, timezone.now())
    assert (won.first, won.winners) == (days[0].date, month.winners)

    client, wanted = client_of(user), f"{days[0].date:%Y-%m}"
    assert "Won by" in client.get(f"/leagues/{league.pk}/month/?month={wanted}").text
    reply = client.get(f"/api/v1/leagues/{league.pk}/month/?month={wanted}").json()
    assert (reply["closed"], reply["winners"][0]["name"]) == (True, "bob")
    assert client.get(f"/api/v1/leagues/{league.pk}/winners/").json()[0]["month"] == wanted
    Player.objects.filter(user=bob).update(excluded=True)
    assert won_months(league, timezone.now())[0].winners[0].name == "ada"


def test_letters_show_only_where_i_have_finished(league, user, bob, puzzles, client_of):
    puzzle, client = puzzles[-3], client_of(user)
    play(puzzle, ["crane", "rebus"], new_visitor(bob))
    path = f"/leagues/{league.pk}/members/{bob.pk}/puzzles/{puzzle.number}/"

    def shows_letters():
        return ["CRANE" in client.get(each).text.upper() for each in (path, f"/api/v1{path}")]

    play(puzzle, ["moist"], new_visitor(user), now=timezone.now())
    assert shows_letters() == [False, False]
    play(puzzle, ["rebus"], new_visitor(user), now=timezone.now(), first_turn=2)
    assert shows_letters() == [True, True]


def test_a_day_leads_with_the_member_and_says_why_a_grid_is_not_its_cell(
    league, user, bob, puzzles, client_of
):
    puzzle, client = puzzles[-3], client_of(user)
    path = f"/leagues/{league.pk}/members/{bob.pk}/puzzles/{puzzle.number}/"
    finish(puzzle, 1, new_visitor(user), now=timezone.now())
    assert "has no game to show" in client.get(path).text
    play(puzzle, ["crane"], new_visitor(bob))
    play(puzzle, ["rebus"], new_visitor(bob), now=timezone.now(), first_turn=2)
    page, late = client.get(path), "Finished late, so it counts as 7."
    assert [(grid.name, grid.note) for grid in page.context["grids"]] == [
        ("bob", late),
        ("ada", "Not ranked: played in the archive."),
    ]
    assert late in page.text
    assert "has no game to show" not in page.text
    assert client.get(f"/api/v1{path}").json()["note"] == late


def test_a_record_counts_the_days_that_both_played(league, user, bob, puzzles, client_of):
    for puzzle, mine, theirs in zip(puzzles, [2, 4, 7, 3], [3, 4, 5, None], strict=False):
        finish(puzzle, mine, new_visitor(user))
        if theirs:
            finish(puzzle, theirs, new_visitor(bob))
    path = f"/leagues/{league.pk}/members/{bob.pk}/"
    record = client_of(user).get(f"/api/v1{path}").json()
    assert [record[key] for key in ("my_wins", "ties", "their_wins", "their_average")] == [
        1,
        1,
        1,
        4,
    ]
    assert "On the 3 days that you both played" in client_of(user).get(path).text


def test_an_outsider_gets_nothing_and_neither_does_a_member_about_one(
    league, user, make_user, puzzles, client_of
):
    outsider = make_user("eve")
    finish(puzzles[0], 2, new_visitor(outsider))
    for prefix in (f"/leagues/{league.pk}", f"/api/v1/leagues/{league.pk}"):
        assert client_of(outsider).get(f"{prefix}/month/").status_code == 404
        for page in ("", "puzzles/1/"):
            assert client_of(user).get(f"{prefix}/members/{outsider.pk}/{page}").status_code == 404


def test_queries_do_not_grow_with_members_or_days(league, user, make_user, puzzles, client_of):
    client = client_of(user)

    def queries():
        with CaptureQueriesContext(connection) as made:
            for page in ("month/", f"members/{user.pk}/"):
                assert client.get(f"/leagues/{league.pk}/{page}").status_code == 200
        return len(made)

    queries()  # The first page also reads the branding.
    few = queries()
    for number in range(5):
        join_league(league, member := make_user(f"member{number}"))
        for puzzle in puzzles[::-9]:
            finish(puzzle, 1, new_visitor(member))
    assert Game.objects.count() > 50
    assert queries() == few


def test_an_invitation_unfolds_with_its_name_as_text(user, client):
    league = create_league(user, 'A "B" <c>')
    page = client.get(f"/leagues/join/{league.invite_code}/").text
    assert 'property="og:title" content="Join A &quot;B&quot; &lt;c&gt; · Wordlesite"' in page
    assert 'property="og:description" content="You are invited' in page
