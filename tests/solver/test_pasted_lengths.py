"""Pasted games of four to eight letters, in either direction."""

from random import Random

import pytest

from solver.explorer import ExplorerFault, read_row, read_words
from solver.feedback import feedback, history_of
from solver.typed_games import GameFault, read_game
from solver.typed_positions import read_given_rows, read_position
from tests.other_lengths import LENGTHS, hebrew_list, latin_list

SQUARES = str.maketrans("GYB", "🟩🟨⬛")
SLACK = str.maketrans(
    {"G": ":large_green_square:", "Y": ":large_yellow_square:", "B": ":black_large_square:"}
)


def pastes_of(history, words):
    shown = [words.capitals(guess) for guess, _ in history]
    rows = [colours for _, colours in history]
    heading = f"Wordle 1,204 {len(rows)}/6"
    for palette in (SQUARES, SLACK):
        grid = [f"\u200f{row.translate(palette)}" for row in rows]
        yield "\n".join([heading, "", *grid, "", *shown])
        yield "\n".join([*shown, heading.lower(), *grid])
        yield "\n".join(["Wordle", *map(" ".join, zip(grid, shown, strict=True))])
    yield " ".join(map("=".join, zip(shown, rows, strict=True)))


@pytest.mark.parametrize("make_list", [latin_list, hebrew_list])
@pytest.mark.parametrize("length", LENGTHS)
def test_a_pasted_game_reads_as_it_was_played(length, make_list):
    words, random = make_list(length), Random(length)
    for count in range(1, 7):
        guesses = random.sample(words.answers, count)
        history = history_of(guesses, guesses[-1])
        for text in pastes_of(history, words):
            assert read_game(text, words=words).guesses == guesses, text
            assert read_position(text, words=words) == history, text


@pytest.mark.parametrize("length", LENGTHS)
def test_a_new_row_is_grey_and_direction_marks_change_nothing(length):
    words = hebrew_list(length)
    word, grey = words.answers[0], "B" * length
    assert read_position(word, words=words) == [(word, grey)]
    assert read_row(f"\u2067{word}\u2069=\u200e{grey}", words=words) == (word, grey)
    assert read_words(f"\u200f {word}\u200f", words=words) == [word]


def test_refusals_name_the_lists_length():
    words = latin_list(6, also=["planet"])
    with pytest.raises(GameFault, match="“crane” is not six letters"):
        read_game("crane planet", words=words)
    with pytest.raises(GameFault, match="has 5 squares, and a word has 6 letters"):
        read_game("planet 🟩🟩🟩🟩🟩", words=words)
    with pytest.raises(ExplorerFault, match=r"give six colours .* planet=BYBBGB\."):
        read_given_rows(["planet=BYBBG"], words=words)


def test_the_word_answer_can_be_a_guess_and_a_label():
    words = latin_list(6, also=["answer", "planet"])
    colours = feedback("answer", "planet")
    text = f"answer: {colours}\nAnswer: planet"
    assert read_position(text, words=words) == [("answer", colours)]


def test_a_numbered_guess_of_left_is_never_dropped_as_a_count():
    words = latin_list(4, also=["left", "tree", "bolt"])
    with pytest.raises(GameFault, match="LEFT could be a label or a guess"):
        read_game("1 tree 2 left 3 bolt", words=words)
    assert read_game("1. tree 2. left 3. bolt", words=words).guesses == ["tree", "left", "bolt"]
    assert read_game("tree (3 left) bolt", words=words).guesses == ["tree", "bolt"]
