"""The game, its results and the leaderboard in the reader's language."""

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from games.daily.share import share_text
from games.leaderboard import rankings
from games.models import Game, Puzzle, Tally
from solver.share_text import read_share_text
from tests.games.factories import finish, new_visitor, send_guess
from tests.games.lists import HEBREW, SHALOM, put_on
from tests.games.practice.factories import practise

pytestmark = pytest.mark.django_db


def text_of(client, path, language):
    page = client.get(path, headers={"Accept-Language": language})
    return " ".join(strip_tags(page.text).split())


@pytest.mark.parametrize(
    ("wins", "line"), [(1, "1 Spiel · Schnitt 4,0"), (1234, "1.234 Spiele · Schnitt 4,0")]
)
def test_the_line_has_the_languages_plural_and_separators(client, puzzle, wins, line):
    Tally.objects.update(won_in_4=wins)
    assert line in text_of(client, "/", "de")


def test_a_cached_line_is_worded_for_each_reader(client, puzzle):
    finish(puzzle, 4)
    assert "1 partida · media de 4,0" in text_of(client, "/", "es")
    assert "1 played · 4.0 average" in text_of(client, "/", "en")


def test_the_cached_help_and_keyboard_follow_the_reader_and_the_list(client, puzzle):
    assert "Find the word in six guesses" in text_of(client, "/", "en")
    assert "Find the word" not in text_of(client, "/", "de")
    put_on(HEBREW, SHALOM)
    assert f'data-key="{SHALOM[0]}"' in client.get("/").text


@pytest.mark.parametrize("language", ["de", "es", "he"])
def test_share_text_is_the_same_in_every_language_and_our_reader_reads_it(language, settings):
    game = Game(puzzle=Puzzle(number=1234, answer="rebus"), guesses="arise,rebus", score=2)
    practice = practise(new_visitor(), ["rebus"])
    with translation.override(language):
        text, practice_text = share_text(game), share_text(practice)
        read = read_share_text(text)
    assert text.startswith(f"{settings.SITE_NAME} 1,234 2/6\n")
    assert practice_text.startswith(f"{settings.SITE_NAME} practice 1/6\n")
    assert (read.heading.number, read.heading.score) == (1234, 2)
    assert list(read.rows) == ["BYBYY", "GGGGG"]


def test_a_refusal_names_the_lists_letters_in_the_language_asked_for(client):
    put_on(HEBREW, SHALOM)
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
    refusal = send_guess(client, "12345", 1).json()
    assert refusal["message"].startswith("Ein Versuch hat vier Buchstaben aus ד")


def test_a_cached_leaderboard_carries_no_language_to_the_next_reader(
    client, puzzle, make_user, monkeypatch
):
    monkeypatch.setattr(rankings, "MIN_PLAYERS_TO_CACHE", 1)
    finish(puzzle, 4, new_visitor(make_user("bo")))
    assert "Name Spiele Schnitt Feld 1 bo 1 4,00" in text_of(client, "/leaderboard/", "de")
    monkeypatch.delattr(rankings, "leaderboard")  # From here on only the cache can answer.
    english = text_of(client, "/leaderboard/", "en")
    assert "Today 7 days 30 days All time Average Against the field" in english
    assert "Player Games Average Field 1 bo 1 4.00" in english
    assert "Hoy 7 días" in text_of(client, "/leaderboard/", "es")
