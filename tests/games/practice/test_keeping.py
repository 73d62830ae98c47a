from datetime import timedelta

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse
from django.utils import timezone

from games.models import Challenge, PracticeGame
from games.players.adoption import adopt_games
from games.practice.playing import make_challenge
from games.practice.visibility import own_games
from tests.games.factories import new_visitor
from tests.games.practice.factories import practise
from wordlesite.serving.scheduler import chores

pytestmark = pytest.mark.django_db


def test_signing_in_takes_that_browsers_games_and_no_others(user):
    browser = new_visitor()
    game = practise(browser, ["arise"])
    practise(new_visitor())
    adopt_games(user, browser.key)
    assert list(user.practice_games.all()) == [game]
    assert not own_games(browser).exists()


def test_the_download_has_my_games_but_no_word_that_is_still_secret(user, client_of):
    practise(new_visitor(user), ["rebus"])
    practise(new_visitor(user), ["arise"], answer="cynic")
    practise(new_visitor(), ["rebus"])
    games = client_of(user).get(reverse("account_data")).json()["practice_games"]
    assert [(game["score"], game["answer"]) for game in games] == [(1, "rebus"), (None, None)]


def test_the_scheduler_clears_old_anonymous_games_and_the_links_that_they_leave(user):
    def challenged(visitor, days_ago):
        then = timezone.now() - timedelta(days_ago)
        game = practise(visitor, ["rebus"], now=then)
        return game, make_challenge(visitor, game.pk, then)

    challenged(new_visitor(), 31)
    games, links = zip(
        challenged(new_visitor(), 29), challenged(new_visitor(user), 31), strict=True
    )
    next(chore for chore in chores() if chore.name == "clear old practice").do()
    assert set(PracticeGame.objects.all()) == set(games)
    assert set(Challenge.objects.all()) == set(links)


def test_the_admin_shows_a_game_without_its_word(admin_client):
    game = practise(new_visitor(), ["rebus"])
    for path in ("", f"{game.pk}/change/"):
        text = admin_client.get(f"/admin/games/practicegame/{path}").text.lower()
        assert "won" in text
        assert "rebus" not in text


def test_staff_who_may_delete_an_account_need_no_more_for_its_games(user, make_user, client_of):
    practise(new_visitor(user))
    strangers = practise(new_visitor())
    staff = make_user("staff", is_staff=True)
    staff.user_permissions.add(Permission.objects.get(codename="delete_user"))
    for path in (f"auth/user/{user.pk}", f"games/practicegame/{strangers.pk}"):
        client_of(staff).post(f"/admin/{path}/delete/", {"post": "yes"})
    assert list(PracticeGame.objects.all()) == [strangers]
