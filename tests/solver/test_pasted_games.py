from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.explorer import ExplorerFault
from solver.feedback import feedback, history_of
from solver.typed_games import GameFault, TypedGame, read_game
from solver.typed_positions import read_given_rows, read_position
from solver.wordlist import ORIGINAL
from solver.words import ANSWERS


def as_squares(colours):
    return colours.translate(str.maketrans("GYB", "🟩🟨⬛"))


GAME = ["crane", "moist", "spilt"]
HISTORY = history_of(GAME, "spilt")
A, B, C = (as_squares(colours) for _, colours in HISTORY)
PAIRED = f"{A} crane\n{B} moist\n{C} spilt"
SLACK = {"⬛": ":black_large_square:", "🟩": ":large_green_square:", "🟨": ":large_yellow_square:"}
DISCORD = {"⬛": ":white_large_square:", "🟩": ":green_square:", "🟨": ":yellow_square:"}
LOSS = "Scoredle X/6*\n\n14,855\n||" + "\n".join(
    f"{as_squares(feedback(word, 'wight'))} {word.upper()} (3)"
    for word in ("clomp", "fight", "night", "sight", "tight", "right")
)
PASTES = [
    "crane.BBBBB.moist.BBGYG.spilt",
    "BBBBB crane BBGYG moist spilt",
    "crane XXXXX\nXXGYG moist\nspilt",
    "Guess 1: crane\nGuess 2: moist\nGuess 3: spilt",
    "Guess 1 crane, guess 2 moist, guess 3 spilt",
    "Essai 1 : crane\nEssai 2 : moist\nEssai 3 : spilt",
    "First guess: crane\n2nd guess: moist\n3rd spilt",
    "Guess: crane\nGuess: moist\nGuess: spilt",
    "1: crane 2: moist 3: spilt",
    "1/6 crane\n2/6 moist\n3/6 spilt",
    "crane 97\nmoist 12\nspilt 1",
    "crane (97 words left)\nmoist (12 words)\nspilt",
    "My guesses: crane, moist, spilt #Wordle1204 :tada:",
    "crane\nmoist\nspilt (Wordle 1,204 3/6)",
    "crane\nmoist\nspilt Wordle 1,204 3/6",
    "crane Wordle 1,204 3/6\nmoist\nspilt",
    "Crane moist spilt 3/6",
    "crane moist spilt\nScore: 3/6",
    "Wordle 1,204\ncrane moist spilt",
    "Wordle 1,204 3/6 crane moist spilt",
    "Daily Wordle 3/6\ncrane moist spilt",
    "Wördl 123 3/6\ncrane moist spilt",
    f"joguei term.ooo #123 3/6 🔥 1\n\n{A}\n{B}\n{C}\n\ncrane moist spilt",
    f"Termo 12 3/6\n{A}\n{B}\n{C}\nPlay at https://example.com/\ncrane\nmoist\nspilt",
    f"Le Mot (@WordleFR) #99 3/6\n\n{PAIRED}\n\nwordle.example.org #LeMot #words",
    f"Scoredle 3/6*\n\n14,855\n{A} >!CRANE!< (97)\n{B} >!MOIST!< (12)\n{C} >!SPILT!< (3)",
    f"||crane|| {A}\n||moist|| {B}\n[spoiler]spilt[/spoiler] {C}",
    f"Wordle 1,204 3/6\n\n{PAIRED}\n\nWordleBot\nSkill 88/99\nLuck 51/99",
    f"Wordle 1,204 3/6 {A}{B}{C} crane moist spilt WordleBot Skill 88/99 Luck 51/99",
    f"Wordle 1,204 3/6\n{PAIRED}\nTimer 1:32\nWhat a lucky start!",
    f"Wordle 1,204 3/6\n{PAIRED}".translate(str.maketrans(SLACK)),
    f"Wordle 1,204 3/6\r\n{PAIRED}".translate(str.maketrans(DISCORD)),
    f"1/4/25, 7:05 PM - Ada: Wordle 1 204 3/6\n{PAIRED}\nAnswer: SPILT",
]


@pytest.mark.parametrize("text", PASTES)
def test_what_people_paste_reads_as_the_game_in_the_review_and_the_explorer(text):
    game = read_game(text, words=ORIGINAL)
    assert (game.guesses, game.answer) == (GAME, "spilt")
    assert [guess for guess, _ in read_position(text, words=ORIGINAL)] == GAME


@pytest.mark.parametrize("text", ["guess 1 skill 2 words 3", "1. guess\n2. skill\n3. words"])
def test_a_word_that_can_be_a_label_can_be_a_guess(text):
    assert read_game(text, words=ORIGINAL).guesses == ["guess", "skill", "words"]


def test_a_loss_takes_its_answer_from_the_field_or_the_text_and_a_star_is_hard_mode():
    game = read_game(LOSS, "WIGHT", words=ORIGINAL)
    assert (len(game.guesses), game.answer, game.hard_mode) == (6, "wight", True)
    assert read_game(f"{LOSS}\nThe word was ||wight||", words=ORIGINAL) == game


@pytest.mark.parametrize(
    ("text", "answer", "code", "cause"),
    [
        (
            f"Wordle 1,204 4/6\n{A}\n{B}\n🟩⬛🟩🟩🟩\n{C}\ncrane moist stilt",
            "",
            "rows_differ",
            "rows of colours come to 4, but the words to 3",
        ),
        ("Wordle 4/6\ncrane moist spilt", "", "score_differs", "4/6, but the words come to 3"),
        ("Daily Wordle 4/6\ncrane moist spilt", "", "score_differs", "CRANE, MOIST, SPILT"),
        ("crane\nmoist\nspilt (Wordle 1,204 2/6)", "", "score_differs", "come to 3"),
        (f"{A}\n{B}\n{C}\nmoist crane spilt", "", "colours_differ", "Guess 1, MOIST"),
        ("crane=BBBBB moist=BBGGG spilt", "", "colours_differ", "SPILT gives it BBGYG"),
        (LOSS, "", "answer_needed", "Give the answer"),
        (LOSS, "right", "score_differs", "X/6, but the last guess is RIGHT"),
        (LOSS, "audio", "colours_differ", "the answer AUDIO"),
        (f"{LOSS}\nAnswer: wight", "eight", "answers_differ", "WIGHT, and also as EIGHT"),
        ("Wordle 3/6*\nmoist crane spilt", "", "hard_mode", "The * after the score"),
        ("crane=BBBBR moist spilt", "", "invalid_feedback", "“BBBBR” is not 5 colours"),
        ("Wordle 3/6\ncrane\nmois\nspilt", "", "invalid_word", "“mois”"),
        ("Today: crane moist spilt", "", "unclear_word", "TODAY could be a label"),
        ("crane #moist spilt", "", "unclear_word", "MOIST could be a label"),
        (f"Termo 12 3/6\n{A}\n{B}\n{C}\nSee you tomorrow", "", "no_guesses", "Type the words"),
    ],
)
def test_what_does_not_agree_is_refused_with_the_difference(text, answer, code, cause):
    with pytest.raises(GameFault) as caught:
        read_game(text, answer, words=ORIGINAL)
    fault = caught.value
    assert (fault.code, fault.message) == (code, fault.template.format(**fault.params))
    assert cause in fault.message


@pytest.mark.parametrize("text", [f"{A} crane\n{B} moist", f"crane moist\n{A}\n{B}"])
def test_a_position_need_not_be_a_finished_game(text):
    assert read_position(text, words=ORIGINAL) == HISTORY[:2]
    assert read_given_rows([text], words=ORIGINAL) == HISTORY[:2]
    assert read_given_rows(text.split(), words=ORIGINAL) == HISTORY[:2]


def test_a_winning_score_tells_a_positions_colours():
    assert read_position("crane moist spilt 3/6", words=ORIGINAL) == HISTORY


def test_a_position_is_checked_too():
    with pytest.raises(ExplorerFault, match="4/6, but the rows") as caught:
        read_position(f"Wordle 4/6\n{PAIRED}", words=ORIGINAL)
    assert caught.value.params == {"score": "4/6", "rows": 3}


games = st.lists(st.sampled_from(ANSWERS), min_size=1, max_size=6, unique=True)
layouts = st.sampled_from(["{word} {row}", "{row} >!{word}!< (12)", "Guess {turn}: {word} {row}"])


def lines_of(guesses, layout):
    return [
        layout.format(turn=turn, word=word, row=as_squares(colours))
        for turn, (word, colours) in enumerate(history_of(guesses, guesses[-1]), 1)
    ]


@given(games, layouts, st.sampled_from(["\n", " "]))
def test_any_game_comes_back_from_any_layout(guesses, layout, separator):
    text = separator.join([f"Wordle 1,204 {len(guesses)}/6", *lines_of(guesses, layout)])
    assert read_game(text, words=ORIGINAL) == TypedGame(guesses, guesses[-1], hard_mode=False)


@given(games, layouts, st.data())
def test_a_share_that_lost_a_line_is_never_another_game(guesses, layout, data):
    lines = lines_of(guesses, layout)
    del lines[data.draw(st.integers(0, len(lines) - 1))]
    with pytest.raises(GameFault):
        read_game("\n".join([f"Wordle 1,204 {len(guesses)}/6", *lines]), words=ORIGINAL)


@given(st.lists(st.sampled_from([*GAME, A, C, "3/6", "X/6", "{", "(", "\n", "BBBBB"]) | st.text()))
def test_any_text_is_read_or_refused(pieces):
    with suppress(GameFault):
        assert read_game(" ".join(pieces), words=ORIGINAL).guesses
    with suppress(ExplorerFault):
        read_given_rows(pieces, words=ORIGINAL)
