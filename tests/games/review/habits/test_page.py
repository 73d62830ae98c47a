import pytest
from django.urls import reverse

from tests.games.factories import new_visitor
from tests.games.review.habits import players
from tests.games.review.habits.players import games_of, store, whole_report

pytestmark = pytest.mark.django_db


@pytest.fixture
def page_after(user, client_of):
    def words_on_the_page(games):
        store(visitor := new_visitor(user), games)
        whole_report(visitor)
        return " ".join(client_of(user).get(reverse("habits")).text.split())

    return words_on_the_page


@pytest.mark.parametrize(("games", "are_ranked"), [(9, False), (10, True)])
def test_habits_are_not_ranked_while_there_are_too_few_games(page_after, games, are_ranked):
    page = page_after(games_of(players.opens_badly, games))
    assert ("What each habit costs" in page) == are_ranked
    assert "Your openers" in page


def test_the_lead_gives_its_cost_in_whole_guesses_and_names_a_close_second(page_after):
    # Few new letters cost 0.44 in the first and 0.10 in the second, and ADIEU 0.16 in each.
    games = [(["adieu", "queue", "rebus"], "rebus")] * 4 + [(["adieu", "rebus"], "rebus")] * 6
    page = page_after(games)
    assert "one extra guess in every 4 games" in page
    assert "may cost as much: <b> Your choice of opener </b>" in page
