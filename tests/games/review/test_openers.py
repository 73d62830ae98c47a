import pytest
from django.urls import reverse

from solver.optimum import openers_by_mean
from tests.lists import FOREIGN
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

HEADING = "Best openers by mean"


@pytest.mark.parametrize(
    ("rules", "winners"),
    [
        ("golf", "RAISE by bits, SALET by mean and CASTE by worst case"),
        ("classic", "SOARE by bits, SALET by mean and TENOR by worst case"),
    ],
)
def test_the_empty_board_offers_the_proven_ten(client, rules, winners):
    page = client.get(reverse("explorer"), {"rules": rules}).text
    shown = " ".join(page.partition(HEADING)[2].split())
    places = [shown.index(f'data-add="{opener.word}"') for opener in openers_by_mean()]
    assert places == sorted(places)
    assert "SALET <span>3.4212</span>" in shown
    assert winners in shown


@pytest.mark.parametrize(
    "query", [{"row": "crane-BBBBB"}, {"add": "salet"}, {"hard_mode": "true"}, {"list": "foreign"}]
)
def test_they_are_not_shown_where_they_are_not_proven(client, query):
    add_list("foreign", FOREIGN)
    page = client.get(reverse("explorer"), query).text
    assert "Best next guesses" in page
    assert HEADING not in page
