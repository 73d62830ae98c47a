import random
from datetime import timedelta

import pytest
from django.db import IntegrityError
from django.utils import timezone

from games.daily.keyboards import MAX_KEYS_IN_A_ROW, MAX_LETTER_ROWS, key_rows_of
from games.daily.letters import board_letters
from games.daily.puzzles import current_puzzle
from games.daily.schedule import use_list
from games.daily.share import share_text
from games.figures.rollup import roll_up
from games.figures.statistics import SiteStatistics
from games.management.simulation import fill_with_demo
from games.models import Game
from solver.feedback import feedback
from solver.wordlist import WordList
from tests.games.factories import finish, make_puzzles, play, send_guess
from tests.games.lists import EIGHT, FINAL_SIGMA, HEBREW, MELECH, SHALOM, SIGMA, VIETNAMESE, put_on
from tests.lists import drawn_list
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

MARK = "\N{RIGHT-TO-LEFT MARK}"


@pytest.mark.parametrize("length", range(4, 9))
def test_a_game_of_any_length_has_six_guesses(client, length):
    words = drawn_list(random.Random(length), length, answers=7, others=5)
    answer, *misses = words.answers
    put_on(words, answer)
    page = client.get("/").text
    assert page.count('<span class="tile"></span>') == 6 * length
    assert f"any {words.length_name}-letter word" in page
    for wrong in ("a" * (length + 1), None):
        assert f"{words.length_name} letters" in send_guess(client, wrong, 1).json()["message"]
    assert send_guess(client, answer[:-1], 1).json()["message"] == "Not enough letters"
    for turn, word in enumerate(misses, start=1):
        state = send_guess(client, word, turn).json()
    assert (state["word_length"], state["game"]["status"]) == (length, "lost")
    assert [row["feedback"] for row in state["game"]["rows"]] == [
        feedback(word, answer) for word in misses
    ]


def test_the_database_refuses_a_seventh_guess_however_short_the_words(puzzle):
    finish(puzzle, 7)
    with pytest.raises(IntegrityError):
        Game.objects.update(guesses=",".join(["word"] * 7))


def test_openers_keep_their_length_across_a_switch_of_lists():
    old, _ = make_puzzles(2)
    play(old, ["arise", "rebus"])
    play(old, ["rebus"])
    play(put_on(EIGHT, "notebook"), ["absolute", "notebook"])
    later = timezone.now() + timedelta(3)
    today = current_puzzle(later)

    def openers():
        return {each.word for each in SiteStatistics(today, 30, later).openers()}

    assert openers() == {"arise", "rebus", "absolute"}
    roll_up(later)
    assert openers() == {"arise", "rebus", "absolute"}


def test_a_demo_plays_eight_letters():
    use_list(add_list("eight", EIGHT), timezone.now())
    assert fill_with_demo(2, 2, 1, timezone.now(), random.Random(1)) == 4
    assert all(EIGHT.allows(word) for game in Game.objects.all() for word in game.words)


@pytest.mark.parametrize("typed", [SHALOM, "שלום"])
def test_a_final_letter_is_typed_either_way(client, typed):
    put_on(HEBREW, SHALOM)
    state = send_guess(client, typed, 1).json()
    assert state["game"]["rows"] == [{"word": SHALOM, "feedback": "GGGG"}]
    assert state["word_list"]["direction"] == "rtl"
    assert state["word_list"]["final_forms"]["ם"] == "מ"


def test_a_final_sigma_types_a_sigma():
    greek = WordList.of([f"λογο{SIGMA}"], final_forms=[FINAL_SIGMA + SIGMA])
    letters = board_letters(add_list("greek", greek).key)
    assert letters.typed_as[FINAL_SIGMA] == letters.typed_as[SIGMA.upper()] == SIGMA
    assert FINAL_SIGMA not in "".join(letters.key_rows)


def test_share_text_from_the_right_keeps_the_order_of_typing_between_marks():
    rows = share_text(play(put_on(HEBREW, SHALOM), [MELECH, SHALOM])).splitlines()[2:]
    assert rows == [f"{MARK}🟨🟩⬛⬛{MARK}", f"{MARK}🟩🟩🟩🟩{MARK}"]


@pytest.mark.parametrize(
    ("word", "rows"),
    [("שקזר", ("קר", "ש", "ז")), ("كتاب", ("باتك",)), ("پچگژ", ("چ", "گ", "پژ"))],
    ids=["hebrew", "arabic", "persian"],
)
def test_keys_from_the_right_stand_as_on_their_users_keyboards(word, rows):
    assert key_rows_of(WordList.of([word])) == rows
    assert key_rows_of(WordList.of([word], keyboard=["".join(sorted(word))])) == rows
    assert key_rows_of(WordList.of([word], keyboard=[word])) == (word,)


def test_every_vietnamese_letter_has_a_key_in_the_room_of_a_phone():
    letters = board_letters(add_list("vietnamese", VIETNAMESE).key)
    rows = [*letters.key_rows, *(row for each in letters.accent_rows.values() for row in each)]
    assert sorted("".join(rows)) == sorted(VIETNAMESE.alphabet.letters)
    assert max(map(len, rows)) <= MAX_KEYS_IN_A_ROW
    assert letters.row_count <= MAX_LETTER_ROWS
