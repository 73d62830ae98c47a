"""What a player brings from elsewhere, across the features that hold it."""

from django.apps import apps
from django.utils import timezone

from games.leagues.outside.guests import tie_guest
from games.models import Sender
from games.players.brought.figures import Figures
from games.players.brought.keeping import bring_record
from games.review.habits.keeping import keep_game
from games.review.habits.upkeep import advance_study
from solver.typed_games import TypedGame
from tests.conftest import PASSWORD
from tests.games.factories import new_visitor
from tests.games.leagues.test_outside_leagues import imported, paste, shared, start
from wordlists.models import ORIGINAL_KEY

PERSONAL = (
    *("BroughtRecord", "KeptGame", "HabitStudy", "StudiedGame"),
    *("Sender", "ChatName", "OutsideResult", "SetAsideResult", "UnclearResult"),
)


def move_in(user):
    """Leaves a row in each of the tables above."""
    visitor, now = new_visitor(user), timezone.now()
    bring_record(visitor, Figures(10, [0, 1, 2, 3, 2, 1], 2, 5), timezone.localdate(), now)
    keep_game(visitor, TypedGame(["crane", "moist", "spilt"], "spilt", False), ORIGINAL_KEY, now)
    advance_study(visitor, now, seconds=0)
    league = start(user)
    paste(league, user, 300, 3)
    imported(league, ("Mum", 300, 4), ("Mum", 301, 2), ("Mum", 301, 5), ("Mum", 302, 7))
    tie_guest(league, Sender.objects.get(guest_name="Mum").pk, user, by=user)
    return league


def filled_tables():
    return [name for name in PERSONAL if apps.get_model("games", name).objects.exists()]


def test_all_of_it_is_in_the_download_and_goes_with_the_account(user, make_user, client_of):
    league, client = move_in(user), client_of(user)
    # The league then outlasts its owner.
    league.memberships.create(user=make_user("bob"))
    assert filled_tables() == [*PERSONAL]

    data = client.get("/accounts/data/").json()
    assert data["brought_record"]["played"] == 10
    assert [game["answer"] for game in data["kept_games"]] == ["spilt"]
    assert [result["score"] for result in data["outside_results"][0]["results"]] == [3, 7]
    assert [line["number"] for line in data["unclear_outside_results"]] == [301]

    client.post("/accounts/delete/", {"password": PASSWORD})
    assert filled_tables() == []


def test_a_phone_that_follows_the_manifest_shares_a_result_to_my_league(user, client_of):
    start(user, "The Lovelaces")
    client = client_of(user)
    target = client.get("/manifest.webmanifest").json()["share_target"]
    sent = {target["params"]["text"]: shared(300, 3)}
    assert target["method"] == "GET"
    assert "The Lovelaces" in client.get(target["action"], sent).text
