from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from solver.advice import compare
from solver.entropy.lexicon import lexicon_for
from solver.entropy.position import Position
from solver.feedback import SOLVED, history_of
from solver.hard_mode import hard_mode_fault
from solver.review import review_game
from solver.words import ANSWERS, GUESSES, MAX_ATTEMPTS, Rulebook, is_answer

MODEL_GAME = ["flier", "share", "scare", "stare"]
LOST_GAME = ["fight", "light", "might", "night", "right", "sight"]


def start():
    return Position.start(lexicon_for(Rulebook.GOLF))


@st.composite
def finished_games(draw):
    answer = draw(st.sampled_from(ANSWERS))
    misses = st.sampled_from(GUESSES).filter(lambda word: word != answer)
    guesses = draw(st.lists(misses, max_size=MAX_ATTEMPTS))
    return [*guesses, answer][:MAX_ATTEMPTS], answer


@settings(max_examples=60)
@given(finished_games(), st.booleans())
@example((LOST_GAME, "wight"), True)
@example((["qajaq"] * 6, "cynic"), False)
def test_choice_and_luck_add_up_to_the_score_minus_the_bots_mean(game, hard_mode):
    guesses, answer = game
    review = review_game(guesses, answer, hard_mode=hard_mode)
    score = len(guesses) if answer in guesses else 7
    assert review.score == score
    assert review.choice + review.luck + review.loss_term == score - review.bot_mean


def test_the_model_case():
    move = review_game(MODEL_GAME, "stare").moves[2]
    assert move.before == ["scare", "snare", "spare", "stare"]
    assert move.after == ["snare", "spare", "stare"]
    assert (move.played.sizes, round(move.played.bits, 2)) == ([3, 1], 0.81)
    assert (move.pick.sizes, move.pick.bits, move.pick.can_win) == ([1, 1, 1, 1], 2, False)
    assert move.choice == move.luck == Fraction(1, 2)


def test_thirty_answers_are_as_good_as_the_pick_in_the_model_case():
    position = start().after("flier", "BBBYY").after("share", "GBGGG")
    comparisons = [compare(position, word) for word in ANSWERS]
    tied = {c.played.guess: c.choice for c in comparisons if c.played.ties_with(c.pick)}
    assert len(tied) == 30
    assert "scent" in tied
    assert set(tied.values()) == {0}


def test_luck_averages_to_nothing_over_the_words_that_were_left():
    answers = ["scare", "snare", "spare", "stare"]
    games = [(["flier", "share", *dict.fromkeys(["scare", answer])], answer) for answer in answers]
    lucks = [review_game(*game).moves[2].luck for game in games]
    assert lucks == [Fraction(-3, 2), Fraction(1, 2), Fraction(1, 2), Fraction(1, 2)]
    assert sum(lucks) == 0


@pytest.mark.parametrize("hard_mode", [False, True])
def test_the_bots_own_game_costs_nothing_by_choice(hard_mode):
    bot_game = review_game(LOST_GAME, "wight", hard_mode=hard_mode).bot_game
    # In hard mode the bot is still naming words that end in IGHT when its guesses run out.
    last_row = ("tight", "BGGGG") if hard_mode else ("wight", SOLVED)
    assert (bot_game[0][0], bot_game[-1]) == ("raise", last_row)
    own = review_game(["crane", "cynic"], "cynic", hard_mode=hard_mode).bot_game
    review = review_game([guess for guess, _ in own], "cynic", hard_mode=hard_mode)
    assert [move.choice for move in review.moves] == [0] * len(own)


def test_a_move_may_beat_the_bot():
    assert review_game(["salet", "cynic"], "cynic").moves[0].choice < 0


def test_a_loss_counts_one_more_guess_however_many_the_bot_would_need():
    review = review_game(LOST_GAME, "wight")
    assert review.moves[-1].after == ["eight", "tight", "wight"]
    assert not review.won
    assert (review.score, review.loss_term) == (7, 0)


def test_the_bot_advises_answers_only_and_obeys_hard_mode_where_the_player_did():
    history = history_of(LOST_GAME, "wight")

    def faults(hard_mode):
        moves = review_game(LOST_GAME, "wight", hard_mode=hard_mode).moves
        assert all(is_answer(move.pick.guess) for move in moves)
        return [hard_mode_fault(history[:turn], move.pick.guess) for turn, move in enumerate(moves)]

    assert not any(faults(hard_mode=True))
    assert any(faults(hard_mode=False))


def test_a_blocked_pick_gives_way_to_the_runner_up_and_changes_no_figure():
    plain = review_game(MODEL_GAME, "stare")
    blocked = review_game(MODEL_GAME, "stare", blocked={plain.moves[2].pick.guess})
    assert blocked.moves[2].pick.guess != plain.moves[2].pick.guess
    assert blocked.moves[2].pick.bits == 2
    assert (blocked.bot_mean, blocked.choice, blocked.luck) == (
        plain.bot_mean,
        plain.choice,
        plain.luck,
    )


def test_a_blocked_pick_that_can_be_the_answer_stays():
    assert review_game(MODEL_GAME, "stare", blocked={"raise"}).moves[0].pick.guess == "raise"


def test_the_bots_own_game_avoids_a_blocked_probe():
    opening, (probe, _), *_ = review_game(["stare"], "stare").bot_game
    assert probe not in start().after(*opening).candidates
    assert probe not in dict(review_game(["stare"], "stare", blocked={probe}).bot_game)


@pytest.mark.parametrize(
    "guesses", [[], ["crane"], ["stare", "crane"], ["stare", "stare"], ["crane"] * 6 + ["stare"]]
)
def test_only_a_finished_game_has_a_review(guesses):
    with pytest.raises(ValueError, match="finished"):
        review_game(guesses, "stare")
