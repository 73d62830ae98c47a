from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.review.sentences import costliest_move, explanation, summary
from games.review.sums import move_terms, rounded_to_total, sum_of, terms_of
from solver.explorer import explore, read_history
from solver.review import review_game
from tests.games.review.conftest import LOST_GAME, MODEL_GAME
from tests.solver.test_review import finished_games

MODEL_CASE = "flier=BBBYY share=GBGGG"
TWO_LEFT = f"{MODEL_CASE} scare=GBGGG snare=GBGGG"
ONE_LEFT = f"{TWO_LEFT} spare=GBGGG"


def trial(rows, word):
    return explore(read_history(rows.split()), tried=word).trial


@pytest.mark.parametrize(
    ("rows", "word", "sentence"),
    [
        (
            MODEL_CASE,
            "scare",
            "SCARE cost 0.5 guesses: ANTIC tells all 4 words apart, so it is sure to finish by "
            "the next turn, while SCARE can leave 3.",
        ),
        (
            MODEL_CASE,
            "scent",
            "SCENT was as good as the bot's ANTIC: each tells all 4 words apart.",
        ),
        (MODEL_CASE, "antic", "ANTIC was the bot's pick too: it tells all 4 words apart."),
        (
            MODEL_CASE,
            "fuzzy",
            "FUZZY cost 1 guess: FUZZY rules out no word, while ANTIC tells all 4 words apart.",
        ),
        (
            TWO_LEFT,
            "stare",
            "STARE was as good as the bot's SPARE: each has an even chance of winning.",
        ),
        (
            TWO_LEFT,
            "puppy",
            "PUPPY cost 0.5 guesses: SPARE tells as much as PUPPY, "
            "but it could also be the answer.",
        ),
        (ONE_LEFT, "stare", "STARE was the only word left."),
        (ONE_LEFT, "crane", "CRANE cost 1 guess: only STARE fits the colours so far."),
        (
            "",
            "flier",
            "FLIER cost 0.07 guesses: RAISE splits the 2,315 words into 132 groups, "
            "and FLIER into only 120.",
        ),
        (
            "",
            "slate",
            "SLATE beat the bot by 0.04 guesses: SLATE tells less than RAISE, "
            "but leaves groups that are easier to finish.",
        ),
    ],
)
def test_one_sentence_says_which_guess_is_better_and_why(rows, word, sentence):
    assert explanation(trial(rows, word)) == sentence


def test_a_word_that_is_only_tried_is_spoken_of_in_the_present():
    assert explanation(trial(MODEL_CASE, "scare"), played=False).startswith("SCARE costs 0.5")


@pytest.mark.parametrize(
    ("guesses", "answer", "sentence"),
    [
        (MODEL_GAME, "stare", "You took 5: the bot's 3.5, plus 0.76 by choice, plus 0.74 by luck."),
        (["raise"], "raise", "You took 1: the bot's 3.5, plus 0 by choice, minus 2.5 by luck."),
        (
            LOST_GAME,
            "wight",
            "A loss counts as 7: the bot's 3.5, plus 2.15 by choice, plus 1.35 by luck.",
        ),
    ],
)
def test_the_summary_spells_out_the_sum(guesses, answer, sentence):
    assert summary(review_game(guesses, answer)) == sentence


@given(st.floats(3, 4), st.floats(-0.5, 6), st.integers(1, 7))
def test_the_rounded_figures_still_add_up_and_their_bars_fit(bot_mean, choice, score):
    terms = sum_of(bot_mean, {"Choice": choice, "Luck": score - bot_mean - choice}, score)
    *parts, total = (round(term.value * 100) for term in terms)
    assert sum(parts) == total == score * 100
    assert all(0 <= term.left <= term.left + term.width <= 100.11 for term in terms)


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("eight", "EIGHT was the bot's pick too: it has a 1 in 5 chance of winning."),
        ("sight", "SIGHT was as good as the bot's EIGHT: each has a 1 in 5 chance of winning."),
        (
            "askew",
            "ASKEW cost 0.2 guesses: it cannot win on the last turn, "
            "while EIGHT has a 1 in 5 chance of winning.",
        ),
    ],
)
def test_the_last_guess_is_judged_by_its_chance_of_winning(word, sentence):
    rows = "audio=BBBYB light=BGGGG might=BGGGG night=BGGGG right=BGGGG"
    assert explanation(trial(rows, word)) == sentence


def test_a_last_guess_that_cannot_win_is_never_as_good_however_slim_the_chance():
    sentence = explanation(trial("fuzzy=BBBBB " * 5, "fuzzy"))
    assert sentence.startswith("FUZZY cost less than 0.01 guesses: it cannot win")


def test_the_bots_own_game_has_no_costliest_move():
    assert costliest_move(review_game(["raise"], "raise")).startswith("No guess cost anything")


@settings(max_examples=40)
@given(finished_games())
def test_the_moves_rounded_figures_add_up_to_the_totals_and_stay_close(game):
    review = review_game(*game)
    choices, lucks = zip(*move_terms(review), strict=True)
    _, choice, luck, _ = terms_of(review)
    assert (sum(choices), sum(lucks)) == pytest.approx((choice.value, luck.value))
    exact = [move.choice for move in review.moves] + [move.luck for move in review.moves]
    for shown, figure in zip(choices + lucks, exact, strict=True):
        assert abs(round(shown * 100) - figure * 100) < 1


def test_thirds_are_rounded_to_make_a_whole_and_a_zero_stays():
    assert rounded_to_total([Fraction(), *[Fraction(1, 3)] * 3], 1) == [0, 0.34, 0.33, 0.33]
