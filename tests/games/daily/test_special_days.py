"""A day whose word an admin chose, whether or not the list holds it."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from games.daily.puzzles import current_puzzle
from games.daily.schedule import block_word
from games.models import CrowdGame, Puzzle
from games.review.averages import review_averages
from games.review.crowd.upkeep import follow_crowds

pytestmark = pytest.mark.django_db

NOTE = "Merry <b>Christmas</b>"


@pytest.fixture
def tomorrow():
    return current_puzzle(timezone.now()).date + timedelta(1)


@pytest.fixture
def choose(admin_client, tomorrow):
    def post(word, **fields):
        form = {"date": tomorrow, "word": word, **fields}
        return admin_client.post("/admin/games/puzzle/add/", form, follow=True).text

    return post


def guess(client, number, word, turn):
    path = f"/api/v1/puzzles/{number}/guesses/"
    return client.post(path, {"word": word, "turn": turn}, content_type="application/json")


def test_a_word_that_the_list_lacks_is_played_reviewed_and_secret_until_the_end(
    choose, user, client_of
):
    assert "The list lacks that word" in choose("Xmasy", note=NOTE)
    with time_machine.travel(timezone.now() + timedelta(1)):
        player = client_of(user)
        assert guess(player, 1, "xmasy", 1).json()["code"] == "not_in_list"
        assert guess(player, 2, "xmasz", 1).json()["code"] == "not_in_list"
        early = [guess(player, 2, "crane", 1), player.get("/"), player.get("/archive/")]
        assert not [page for page in early if "Christmas" in page.text or "xmasy" in page.text]
        finished = guess(player, 2, "XMASY", 2).json()
        assert (finished["game"]["status"], finished["note"]) == ("won", NOTE)
        summary = player.get("/puzzles/2/summary/").text
        assert "Merry &lt;b&gt;Christmas" in summary
        for page in (summary, player.get("/puzzles/2/bots/").text):
            assert "The bots did not know this word" in page
        assert "was added to them for this review" in player.get("/puzzles/2/review/").text
        follow_crowds(seconds=60)
        assert CrowdGame.objects.count() == review_averages(user.player).games == 1


def test_replacing_a_chosen_word_asks_first(choose, tomorrow):
    assert "Replace it" not in choose("santa", note="Ho")
    assert "Replace it" not in choose("santa", note="Ho ho")
    assert 'type="checkbox" name="replace"' in choose("elves")
    assert Puzzle.objects.get(date=tomorrow).answer == "santa"
    choose("elves", replace="on")
    assert Puzzle.objects.values_list("answer", "note").get(date=tomorrow) == ("elves", "")


@pytest.mark.parametrize(
    ("word", "cause"),
    [("noel", "five letters from A to Z"), ("navié", "five letters"), ("slave", "is blocked")],
)
def test_a_word_that_cannot_be_played_is_refused(word, cause, choose):
    assert cause in choose(word)
    assert not Puzzle.objects.filter(chosen=True).exists()


def test_a_used_word_may_come_again_with_a_warning(choose):
    today = current_puzzle(timezone.now())
    assert f"{today} had the same word" in choose(today.answer)


def test_a_day_that_is_drawn_again_loses_its_note(choose, tomorrow):
    choose("heart", note="Be mine")
    block_word("heart", timezone.now())
    assert Puzzle.objects.values_list("chosen", "note").get(date=tomorrow) == (False, "")
