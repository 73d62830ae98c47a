import pytest
from django.test import Client

pytestmark = pytest.mark.django_db


def test_an_answer_that_the_list_lacks_joins_the_candidates_with_a_note(client: Client) -> None:
    query = {"words": "crane,salty,balsa"}
    review = client.get("/api/v1/review/", query).json()
    assert (review["answer"], review["score"], review["answer_is_listed"]) == ("balsa", 3, False)
    assert len(review["moves"][0]["before"]) == 2316
    assert review["bot_mean"] + review["choice"] + review["luck"] == pytest.approx(3)
    assert "BALSA is not one of this list" in client.get("/review/", query).text
