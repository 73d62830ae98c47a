import json
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.models import BroughtRecord, Game, Tally
from games.players.brought.figures import Figures
from games.players.brought.keeping import bring_record
from games.players.records import record_of
from tests.conftest import PASSWORD
from tests.games.factories import finish, make_puzzle, make_puzzles, new_visitor, send_guess
from tests.games.players.brought.test_saved_statistics import WINS, WORDLE

pytestmark = pytest.mark.django_db

TYPED = {"played": 100, "current_streak": 12, "best_streak": 41} | {
    f"won_in_{turn}": wins or "" for turn, wins in enumerate(WINS, start=1)
}
NO_WINS = {name: "" for name in TYPED if name.startswith("won")}


def bring(client, **changes):
    return client.post("/me/record/", TYPED | changes, follow=True)


def record_shown(client):
    return client.get("/me/").context["record"]


@pytest.mark.parametrize("sent", [TYPED, {"saved": json.dumps(WORDLE)}])
def test_lifetime_figures_count_a_loss_as_7_and_say_which_part_was_brought(client, sent):
    make_puzzle()
    send_guess(client, "rebus", 1)
    response = client.post("/me/record/", sent, follow=True)
    record = response.context["record"]
    assert record.tally.counts == [1, 4, 30, 40, 15, 6, 5]
    assert record.tally.average == pytest.approx((1 + 8 + 90 + 160 + 75 + 36 + 35) / 101)
    assert (record.brought.played, record.here.played) == (100, 1)
    assert "Brought along" in response.text
    assert client.get("/puzzles/1/summary/").context["record"].current_streak == 13


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"played": 94}, "come to 95, but games played to only 94"),
        ({"played": 1000, "win_percent": 95}, "which is 10%, not 95%"),
        ({"current_streak": 42}, "cannot be longer than the best, 41"),
        ({"best_streak": 96}, "wins by guesses come to only 95"),
        ({"played": 0}, "from 1 to 100,000"),
        ({"won_in_2": -4}, "greater than or equal to 0"),
        ({"as_of": "2999-01-01"}, "later than today"),
        (NO_WINS, "Fill in the wins"),
    ],
)
def test_figures_that_disagree_are_refused_and_stay_in_the_form(client, changes, cause):
    response = bring(client, **changes)
    assert cause in response.text
    assert f'value="{(TYPED | changes)["best_streak"]}"' in response.text
    assert not BroughtRecord.objects.exists()


@pytest.mark.parametrize(
    ("days", "current", "best"),
    [
        # A score for each day up to today, or a dash for none. It was brought on the starred day.
        ("-*", 40, 41),
        ("3*", 41, 41),
        ("-* -", 40, 41),
        ("-* 3", 41, 41),
        ("3* 3 3 -", 43, 43),
        ("-* - -", 0, 41),
        ("-* - 3", 1, 41),
        ("3* 3 - 3", 1, 42),
        ("7* 3", 1, 41),
        ("-* 7", 0, 41),
        ("3 3 3* 3", 42, 42),
    ],
)
def test_a_streak_goes_on_if_i_play_here_by_the_next_day(days, current, best):
    visitor, puzzles = new_visitor(), make_puzzles(len(days.split()))
    for puzzle, day in zip(puzzles, days.split(), strict=True):
        if day[0] != "-":
            finish(puzzle, int(day[0]), visitor)
        if "*" in day:
            brought = bring_record(visitor, Figures(100, WINS, 40, 41), puzzle.date, timezone.now())
    record = record_of(visitor.games(), puzzles[-1], brought)
    assert (record.current_streak, record.best_streak) == (current, best)


def test_a_longer_streak_here_is_not_cut_to_the_brought_one():
    visitor, puzzles = new_visitor(), make_puzzles(3)
    for puzzle in puzzles:
        finish(puzzle, 3, visitor)
    brought = bring_record(visitor, Figures(100, WINS, 0, 2), puzzles[-1].date, timezone.now())
    assert record_of(visitor.games(), puzzles[-1], brought).current_streak == 3


def test_a_correction_keeps_its_date_and_a_removal_leaves_my_games(client):
    make_puzzle()
    send_guess(client, "rebus", 1)
    last_week = str(timezone.localdate() - timedelta(7))
    bring(client, as_of=last_week)
    assert f'value="{last_week}"' in client.get("/me/record/").text
    bring(client, played=110, as_of=last_week)
    assert (record_shown(client).tally.played, record_shown(client).current_streak) == (111, 1)
    assert "is removed" in client.post("/me/record/remove/", follow=True).text
    assert "no brought record" in client.post("/me/record/remove/", follow=True).text
    assert record_shown(client).tally.played == 1


def test_it_touches_no_line_leaderboard_or_other_player(client_of, user):
    make_puzzle()
    client = client_of(user)
    send_guess(client, "rebus", 1)
    board = client.get("/api/v1/leaderboard/?period=today").json()
    bring(client)
    assert client.get("/api/v1/leaderboard/?period=today").json() == board
    assert (Game.objects.count(), Tally.objects.get(pk=1).played) == (1, 1)
    assert record_shown(Client()).tally.played == 0


@pytest.mark.parametrize(("accounts", "played"), [(None, 100), (200, 200)])
def test_an_account_adopts_the_browsers_unless_it_has_its_own(
    client, client_of, user, accounts, played
):
    bring(client)
    if accounts:
        bring(client_of(user), played=accounts)
    client.post("/accounts/login/", {"login": user.username, "password": PASSWORD})
    assert record_shown(client_of(user)).tally.played == played
    assert BroughtRecord.objects.count() == 1 + bool(accounts)
    assert ("did not take the one" in client.get("/me/").text) == bool(accounts)


def test_it_is_in_the_download_and_goes_with_the_account(client_of, user):
    client = client_of(user)
    bring(client)
    assert client.get("/accounts/data/").json()["brought_record"]["wins_by_guesses"] == [*WINS]
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not BroughtRecord.objects.exists()


def test_strangers_cannot_store_records_without_end(settings):
    settings.HOURLY_LIMITS = settings.HOURLY_LIMITS | {"new_games": 1}
    assert ["Too many" in bring(Client()).text for _ in range(2)] == [False, True]


def test_a_form_sent_after_signing_out_does_not_claim_to_change_the_account(
    client, client_of, user
):
    bring(client_of(user))
    assert "Sign in to remove" in client.post("/me/record/remove/", follow=True).text
    assert "saved for this browser" in bring(client, played=110).text
    assert record_shown(client_of(user)).tally.played == 100
