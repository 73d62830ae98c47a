"""The bot, the review and the explorer know that a game has six guesses."""

from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.entropy.position import Position
from solver.explorer import explore
from solver.feedback import candidates_after, history_of
from solver.review import review_game
from solver.words import ANSWERS
from tests.solver.plain_bot import PlainBot
from tests.solver.test_entropy import lexicons
from tests.solver.test_review import LOST_GAME, finished_games

pytestmark = pytest.mark.slow

LAST_TURN_WIN = ["audio", "light", "might", "night", "right", "sight"]
FIVE_LEFT = ["eight", "fight", "sight", "tight", "wight"]


def test_a_winning_last_guess_costs_nothing():
    move = review_game(LAST_TURN_WIN, "sight").moves[5]
    assert move.before == FIVE_LEFT
    assert move.pick.guess in FIVE_LEFT
    # One game in five scores 6 and the others 7, so 6.8 was due.
    assert (move.choice, move.luck) == (0, Fraction(-4, 5))


def test_a_last_guess_that_could_have_won_is_only_unlucky():
    move = review_game(LAST_TURN_WIN, "wight").moves[5]
    assert (move.choice, move.luck) == (0, Fraction(1, 5))


def test_a_last_guess_that_cannot_win_costs_the_chance_it_gave_up():
    move = review_game([*LAST_TURN_WIN[:5], "askew"], "sight").moves[5]
    assert (move.choice, move.luck) == (Fraction(1, 5), 0)


def test_a_fifth_guess_is_valued_with_one_guess_to_follow():
    # RIGHT scores 5 once in six, and else 6.8, so 6.5 was due. It missed.
    assert review_game(LAST_TURN_WIN, "sight").moves[4].luck == Fraction(3, 10)


def test_the_first_move_is_measured_from_the_bots_known_histogram():
    mean = Fraction(1 + 2 * 61 + 3 * 1139 + 4 * 1020 + 5 * 92 + 6 * 2, 2315)
    review = review_game(["raise"], "raise")
    assert (review.bot_mean, review.choice, review.luck) == (mean, 0, 1 - mean)


@pytest.mark.parametrize(
    ("guesses", "answer", "hard_mode"),
    [
        (LAST_TURN_WIN, "sight", False),
        (LAST_TURN_WIN, "sight", True),
        (LOST_GAME, "wight", True),
        (["flier", "share", "scare", "antic", "stare"], "stare", False),
        (["catch", "catch", "catch", "fuzzy", "latch", "blimp"], "watch", False),
        (["mound", "mound", "found", "hound", "pound", "wound"], "wound", True),
    ],
)
def test_choice_and_luck_are_those_of_a_plain_bot(guesses, answer, hard_mode):
    """From the second turn: the plain bot is too slow for all the answers."""
    bot, history = PlainBot(ANSWERS, hard_mode), history_of(guesses, answer)
    moves = review_game(guesses, answer, hard_mode=hard_mode).moves
    means = {
        turn: bot.mean_score(history[:turn], candidates_after(history[:turn]))
        for turn in range(1, len(guesses) + 1)
    }
    for turn in range(1, len(guesses)):
        before = history[:turn], candidates_after(history[:turn])
        due = bot.mean_score(*before, first=guesses[turn])
        assert moves[turn].pick.guess == bot.pick(*before)
        assert (moves[turn].choice, moves[turn].luck) == (due - means[turn], means[turn + 1] - due)


@given(lexicons(), st.booleans(), st.integers(1, 4))
def test_v_and_q_are_those_of_a_plain_bot_under_any_limit(lexicon, hard_mode, turns):
    bot, guess = PlainBot(lexicon.guesses, hard_mode, turns), lexicon.guesses[0]
    position = Position.start(lexicon, hard_mode=hard_mode, guesses_left=turns)
    assert position.mean_guesses() == bot.mean_score([], lexicon.answers)
    assert position.mean_guesses_with(guess) == bot.mean_score([], lexicon.answers, first=guess)


@settings(max_examples=25)
@given(finished_games(), st.booleans())
@example((LOST_GAME, "wight"), True)
def test_no_game_needs_a_loss_term_or_a_seventh_guess(game, hard_mode):
    review = review_game(*game, hard_mode=hard_mode)
    assert review.loss_term == 0
    assert review.bot_mean + review.choice + review.luck == review.score
    assert all(move.pick.can_win for move in review.moves[5:])
    assert len(review.bot_game) <= 6


def test_the_costliest_turn_is_none_for_the_bots_own_game():
    assert review_game(["raise", "chant", "stare"], "stare").costliest_turn is None
    assert review_game(["raise", "chant", "fuzzy", "stare"], "stare").costliest_turn == 3


def test_after_five_rows_the_explorer_suggests_only_words_that_can_win():
    exploration = explore(history_of(LAST_TURN_WIN[:5], "sight"), tried=["askew", "sight"])
    assert sorted(split.guess for split in exploration.suggestions) == FIVE_LEFT
    assert [trial.choice for trial in exploration.trials] == [Fraction(1, 5), 0]


def test_after_six_rows_the_explorer_assumes_no_limit():
    exploration = explore(history_of([*LAST_TURN_WIN[:5], "audio"], "sight"), tried="audio")
    assert exploration.guesses_left == 0
    assert exploration.suggestions[0].guess == "askew"
    assert exploration.trial.choice == 1
