import pytest
from django.urls import reverse
from django.utils import timezone

from games.models import HabitStudy, KeptGame, StudiedGame
from games.players.adoption import adopt_games
from games.review.habits import keeping
from games.review.habits.keeping import keep_game, kept_games_of
from solver.typed_games import TypedGame
from tests.games.factories import make_puzzle, new_visitor, play
from tests.games.lists import HEBREW, MELECH, SHALOM
from tests.games.review.conftest import LOST_GAME
from wordlists.models import ORIGINAL_KEY
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db


def keep(client, words="crane rebus", **more):
    return client.post(reverse("keep-game"), {"words": words, **more}, follow=True)


def habits(client):
    return client.get(reverse("api-habits")).json()


def keep_as(visitor, *guesses):
    return keep_game(visitor, TypedGame(guesses, guesses[-1], False), ORIGINAL_KEY, timezone.now())


def test_a_review_counts_only_once_it_is_kept_and_then_only_once(client):
    assert "Keep this game" in client.get(reverse("review-any"), {"words": "crane rebus"}).text
    assert habits(client)["games"] == 0
    kept = keep(client).text
    assert "Game kept." in kept
    assert "Keep this game" not in kept
    assert "already kept" in keep(client, "CRANE, REBUS").text
    assert habits(client)["games"] == 1


def test_only_someone_who_is_signed_out_hears_that_the_browser_has_it(client, user, client_of):
    assert "Game kept. It is tied to this browser" in keep(client).text
    assert "Game kept.</" in keep(client_of(user)).text


def test_keeping_it_in_the_other_mode_corrects_the_mode(client):
    keep(client, " ".join(LOST_GAME), answer="tight")
    normal = habits(client)
    keep(client, " ".join(LOST_GAME), answer="tight", hard_mode="true")
    hard = habits(client)
    assert (hard["games"], hard["average"]) == (1, 7)
    assert hard["choice"] < normal["choice"]


def test_a_game_is_kept_on_its_own_list(client):
    add_list("hebrew", HEBREW)
    keep(client, f"{MELECH} {SHALOM}", list="hebrew")
    assert habits(client)["openers"][0]["word_list"] == "hebrew"
    assert HEBREW.capitals(SHALOM) in client.get(reverse("kept-games")).text


@pytest.mark.parametrize(
    ("sent", "status"),
    [({"words": ""}, 400), ({"answer": "tight"}, 400), ({"list": "absent"}, 404)],
)
def test_what_is_no_finished_game_is_refused(client, sent, status):
    assert keep(client, **sent).status_code == status
    assert not KeptGame.objects.exists()


def test_a_game_played_here_is_not_counted_again(user, client_of):
    play(make_puzzle(), ["crane", "rebus"], new_visitor(user))
    assert "cover it already" in keep(client_of(user)).text
    assert not KeptGame.objects.exists()


def test_past_the_cap_a_game_is_refused_until_one_is_removed(client, monkeypatch):
    monkeypatch.setattr(keeping, "MAX_KEPT_GAMES", 1)
    keep(client)
    assert "Remove one to make room" in keep(client, "slate rebus").text
    client.post(reverse("remove-kept-game", args=[KeptGame.objects.get().pk]))
    assert "Game kept." in keep(client, "slate rebus").text


def test_only_its_owner_removes_a_game_and_no_copy_stays(client, user, client_of):
    keep(client)
    habits(client)
    url = reverse("remove-kept-game", args=[KeptGame.objects.get().pk])
    assert "not among your kept games" in client_of(user).post(url, follow=True).text
    assert "Game removed." in client.post(url, follow=True).text
    assert not KeptGame.objects.exists()
    assert not StudiedGame.objects.exists()


def test_signing_in_takes_the_browsers_games_without_repeats(user):
    browser = new_visitor()
    keep_as(browser, "crane", "rebus")
    keep_as(browser, "slate", "rebus")
    keep_as(new_visitor(user), "crane", "rebus")
    keep_as(new_visitor(), "audio", "rebus")
    adopt_games(user, browser.key)
    assert sorted(game["rows"][0]["word"] for game in kept_games_of(user)) == ["crane", "slate"]
    assert KeptGame.objects.count() == 3


def test_deleting_the_account_leaves_nothing(user, client_of):
    keep(client := client_of(user))
    assert habits(client)["games"] == 1
    user.delete()
    assert not any(model.objects.exists() for model in (KeptGame, HabitStudy, StudiedGame))


def test_remove_pressed_after_signing_out_asks_for_a_sign_in(client, user):
    keep_as(new_visitor(user), "crane", "rebus")
    remove = reverse("remove-kept-game", args=[KeptGame.objects.get().pk])
    assert "Sign in to remove" in client.post(remove, follow=True).text
    assert KeptGame.objects.exists()
