import re

import pytest
from django.utils import translation

from games.review.pictures import Block
from games.review.sentences import beside_the_day, explanation
from games.review.treemap import Box
from sitekit.faults import worded
from solver.explorer import ExplorerFault, explore, read_history
from solver.faults import Fault
from solver.review import review_game
from solver.typed_games import read_game
from solver.wordlist import ORIGINAL
from tests.games.review.conftest import MODEL_GAME
from tests.games.review.refusals import REFUSED_GAMES

pytestmark = pytest.mark.django_db

GAME = {"words": " ".join(MODEL_GAME)}
GERMAN = {"Accept-Language": "de"}


def refusal_of(typed, answer=""):
    with pytest.raises(Fault) as caught:
        read_game(typed, answer, hard_mode=True, words=ORIGINAL)
    return caught.value


def without_sentences(data):
    if isinstance(data, list):
        return list(map(without_sentences, data))
    if not isinstance(data, dict):
        return data
    return {key: without_sentences(data[key]) for key in data.keys() - {"summary", "explanation"}}


def test_in_english_a_refusal_is_the_solvers_own_message():
    faults = [refusal_of(*game) for game in REFUSED_GAMES]
    assert len({fault.template for fault in faults}) == len(faults)
    assert list(map(worded, faults)) == [fault.message for fault in faults]


def test_a_refusals_length_and_inner_rule_are_translated_too():
    with translation.override("de"):
        assert worded(refusal_of("zz")) == "„zz“ besteht nicht aus fünf Buchstaben von A bis Z."
        assert worded(refusal_of("share fuzzy stare")) == (
            "Versuch 2, FUZZY, verstößt gegen den schweren Modus. Der 1. Buchstabe muss S sein."
        )


def test_a_blocks_colours_are_spoken_in_each_readers_language_and_drawn_alike():
    block = Block("GB", ["ox"], Box(0, 0, 50, 50), holds_answer=False)
    marks = '<use href="#mark-G" x="0" /><use href="#mark-B" x="1" />'
    assert (block.label, block.marks) == ("1 word for correct, absent: ox", marks)
    with translation.override("de"):
        assert "absent" not in block.label
        assert block.marks == marks


def test_braces_that_a_player_typed_are_not_taken_for_a_parameter():
    with pytest.raises(ExplorerFault) as caught:
        read_history(["{row}"])
    with translation.override("de"):
        assert worded(caught.value).startswith("Zeile 1: '{row}' besteht nicht")


@pytest.mark.parametrize(
    ("row", "words"),
    [("fetas=GGGGG", "dieses erlaubte Wort: FETAS."), ("fills=BGGGG", "diese erlaubten Wörter: ")],
)
def test_rare_words_have_a_plural_and_their_row_is_named_once(client, row, words):
    message = client.get("/api/v1/explorer/", {"row": row}, headers=GERMAN).json()["message"]
    assert words in message
    assert message.count("Zeile 1:") == 1


def test_a_sentence_has_the_readers_separators_and_isolates_words_in_hebrew():
    trial = explore([], tried="flier").trial
    with translation.override("de"):
        assert explanation(trial) == (
            "FLIER kostete 0,07 Versuche: "
            "RAISE teilt die 2.315 Wörter in 132 Gruppen, FLIER nur in 120."
        )
    with translation.override("he"):
        assert "\N{FIRST STRONG ISOLATE}RAISE\N{POP DIRECTIONAL ISOLATE}" in explanation(trial)


def test_exactly_one_guess_is_singular_beside_the_day():
    review = review_game(MODEL_GAME, "stare")
    assert beside_the_day(review, 1.76, 0.24) == (
        "Your choices cost 1 guess less than the day's average, "
        "and you were 0.5 guesses less lucky than the others."
    )


@pytest.mark.parametrize("language", ["de", "he"])
def test_the_pictures_have_the_same_shapes_in_every_language(client, language):
    def shapes(language):
        page = client.get("/review/", GAME, headers={"Accept-Language": language}).text
        assert f'<html lang="{language}"' in page
        return re.findall(r'<(?:rect|use|g|tspan) [^>]*>|viewBox="[^"]*"', page)

    assert len(english := shapes("en")) > 500
    assert shapes(language) == english


def test_the_api_changes_only_its_sentences_and_only_when_asked(client):
    german = client.get("/api/v1/review/", GAME, headers=GERMAN).json()
    english = client.get("/api/v1/review/", GAME).json()
    assert german["summary"].startswith("Dein Ergebnis ist 5: der Schnitt des Bots (3,5)")
    assert english["summary"].startswith("You took 5: the bot's 3.5")
    assert without_sentences(german) == without_sentences(english)


def test_the_api_gives_hard_modes_rule_in_the_language_asked_for(client):
    query = {"row": "share=GBGGG", "try": "fuzzy", "hard_mode": "true"}
    trial = client.get("/api/v1/explorer/", query, headers=GERMAN).json()["trial"]
    assert trial["hard_mode_fault"] == "Der 1. Buchstabe muss S sein"
