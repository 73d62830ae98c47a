from datetime import date

import pytest

from games.leagues.outside.share_texts import Found, results_in
from games.models import OutsideGame
from solver.share_text import plain
from tests.games.leagues.chat_exports.chats import DAY_OF_ZERO, MISS, WIN, share

DAY_OF_1295 = date(2025, 1, 4)
CONNECTIONS = "Connections\nPuzzle #573\n🟨🟨🟨🟨\n🟪🟪🟪🟪"


def read(text, name="Wordle"):
    return results_in(text, OutsideGame(name=name, day_of_zero=DAY_OF_ZERO), DAY_OF_1295)


@pytest.mark.parametrize(
    "heading",
    [
        "Wordle 1,295 2/6",
        "wordle 1.295 2/6",
        "Wordle 1\u202f295 2/6",
        "Wordle ١٬٢٩٥ ٢/٦",
        "#Wordle #1295 2/6",
        "*Wordle* No. 1295: 2/6",
        "Wordle 1,295 🎉 2/6 💚💚",
        "got lucky: Wordle 1295 2/6\nphew",
        "今日のWordle 1295 2/6",
    ],
)
def test_a_heading_may_be_spelt_in_many_ways(heading):
    assert read(f"{heading}\n\n{MISS}\n{WIN}") == [Found(1295, 2, False, "BYBBG,GGGGG")]


@pytest.mark.parametrize(
    "text",
    [
        "#Worldle #295 2/6",
        "Wordle (ES) #295 2/6",
        "Wordle 🇫🇷 295 2/6",
        "Anti-Wordle 295 2/6",
        "Swordle 295 2/6",
        "Wordle later, 5/6 of us are coming",
        "Wordle 3/6/2025",
    ],
)
def test_chat_and_other_games_are_passed_over(text):
    assert read(text) == []


def test_a_message_may_hold_several_games():
    text = f"Worldle 9 1/6\n{WIN}\n{share(1294, 7)}\n{CONNECTIONS}\n{share(1295, 3)}"
    assert [(each.number, each.score) for each in read(text)] == [(1294, 7), (1295, 3)]


def test_another_games_squares_are_not_the_grid_of_a_bare_heading():
    assert read(f"Wordle 1295 2/6*\n\n{CONNECTIONS}") == [Found(1295, 2, True, "")]


def test_only_another_game_may_have_longer_words():
    assert read("Sixle (FR) 12 1/6\n🟩🟩🟩🟩🟩🟩", "Sixle (FR)") == [Found(12, 1, False, "GGGGGG")]
    assert read("Wordle 12 1/6\n🟩🟩🟩🟩🟩🟩")[0].code == "unreadable_colours"


def test_tomorrows_puzzle_is_out_somewhere():
    assert read("Wordle 1296 2/6") == [Found(1296, 2, False, "")]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Wordle 1297 2/6", "Puzzle 1297 has not come out yet."),
        ("Wordle 2/6", "no puzzle number"),
        ("Wordle 770090012 2/6", "no puzzle number"),
        (f"Wordle 1295 1/6\n{MISS}\n{WIN}", "rows of colours come to 2"),
        (f"{MISS}\n{WIN}\nWordle 1295 1/6", "rows of colours come to 2"),
        (f"Wordle 1295 2/6\n{MISS}\n{MISS}", "another ending"),
        (f"Wordle 1295 2/6\n🟩🟩🟩🟩\n{WIN}", "cannot be read"),
    ],
)
def test_an_unclear_result_says_why(text, why):
    [unclear] = read(text)
    assert why in unclear.message


def test_a_heap_of_accents_is_cut_short_and_the_text_around_it_stays():
    assert plain("x" + "\u0316" * 5000 + " cafe\u0301") == "x" + "\u0316" * 30 + " café"
