import json
from io import StringIO
from random import Random
from types import SimpleNamespace

import pytest
from django.core.management import call_command

from games.daily.share import share_text
from sitekit.templatetags.right_to_left import isolated
from solver.feedback import candidates_after, history_of
from solver.typed_games import read_game
from tests.other_lengths import LENGTHS, hebrew_list, latin_list
from wordlists.storing import add_list


@pytest.mark.parametrize("make_list", [latin_list, hebrew_list])
@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("high_contrast", [False, True])
def test_our_own_share_text_reads_back(length, make_list, high_contrast):
    words = make_list(length)
    guesses = Random(length).sample(words.answers, 4)
    history = history_of(guesses, guesses[-1])
    game = SimpleNamespace(score_label="4", hard_mode=False, list_words=words, history=history)
    shared = f"{share_text(game, high_contrast)}\n\nhttps://example.org/"
    typed = "\n".join(map(words.capitals, guesses))
    for text in (f"{shared}\n{typed}", f"{typed}\n{shared}"):
        assert read_game(text, words=words).guesses == guesses


def test_only_right_to_left_words_are_isolated():
    assert isolated("שלום, עולם: 2 ÄPFEL") == "\u2067שלום\u2069, \u2067עולם\u2069: 2 ÄPFEL"


@pytest.mark.extended
@pytest.mark.django_db
def test_hint_and_the_api_agree_on_eight_letters(client, tmp_path):
    words = latin_list(8)
    add_list("long", words)
    (answers := tmp_path / "answers.txt").write_text("\n".join(words.answers))
    history = history_of(words.answers[:1], words.answers[-1])
    row = "=".join(history[0])
    options = ["--answers", answers, "--length", "8", "--json"]
    call_command("hint", row, *options, stdout=(output := StringIO()))
    explored = client.get("/api/v1/explorer/", {"list": "long", "row": row}).json()
    assert explored["candidates"] == candidates_after(history, words.answers)
    assert json.loads(output.getvalue()) == explored
    query = {"list": "long", "words": f"{row} {words.answers[-1]}"}
    assert client.get("/api/v1/review/", query).json()["score"] == 2
