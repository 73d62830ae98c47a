import re

import pytest

from games.models import Puzzle
from games.review.pages.any_game import review_url
from solver.typed_games import TypedGame
from solver.wordlist import ORIGINAL
from tests.games.factories import make_puzzles
from tests.lists import FOREIGN, SMALL
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db


def switch_to(words):
    make_puzzles(1)
    Puzzle.objects.update(word_list=add_list("newer", words), answer=words.answers[0])


def test_links_name_the_original_on_a_site_that_has_no_other(client):
    assert "list=original" in client.get("/review/?words=crane,moist").context["link"]
    assert "list=original" in client.get("/explorer/?add=crane").context["url"]


@pytest.mark.parametrize("words", [SMALL, FOREIGN])
@pytest.mark.parametrize(
    "link",
    [
        review_url(TypedGame(["crane", "moist"], "moist", hard_mode=False)),
        "/review/?words=crane+moist",
        "/explorer/?row=crane-BBBBB",
        "/explorer/?try=crane",
    ],
)
def test_an_old_link_stays_on_the_original_after_a_switch(client, link, words):
    switch_to(words)
    assert client.get(link).context["words"] == ORIGINAL


def test_an_address_in_other_letters_is_on_the_daily_list(client):
    switch_to(FOREIGN)
    assert client.get("/review/", {"words": FOREIGN.answers[1]}).context["words"] == FOREIGN


@pytest.mark.parametrize("path", ["/review/", "/explorer/"])
def test_a_choice_of_lists_appears_with_the_second_and_starts_on_the_daily_one(client, path):
    assert 'id="list"' not in client.get(path).text
    switch_to(SMALL)
    options = re.findall(r"<option( selected)?>(\w+)<", client.get(path).text)
    assert options == [(" selected", "newer"), ("", "original")]
