from fractions import Fraction
from random import Random

import pytest

from solver.entropy.guest import GuestPosition
from solver.entropy.lexicon import _lexicon
from solver.entropy.plain import ranked_guesses
from solver.feedback import SOLVED, groups_of
from solver.hard_mode import obeying
from solver.review import opening_position, review_game
from solver.wordlist import ORIGINAL
from tests.lists import SMALL

GUESTS = [*Random(0).sample(sorted(set(ORIGINAL.guesses) - set(SMALL.answers)), 4), "qqqqq"]


def plain_total(candidates, history, hard_mode):
    """The guesses that the bot needs for all the candidates, with no table."""
    if len(history) == 5:
        return 2 * len(candidates) - 1
    allowed = obeying(history, SMALL.answers) if hard_mode else SMALL.answers
    guess = ranked_guesses(sorted({*allowed, *candidates}), candidates)[0]
    return len(candidates) + sum(
        plain_total(group, [*history, (guess, colours)], hard_mode)
        for colours, group in groups_of(guess, candidates).items()
        if colours != SOLVED
    )


@pytest.mark.parametrize("guest", GUESTS)
@pytest.mark.parametrize("hard_mode", [False, True])
def test_the_bot_plays_a_guest_as_the_plain_strategy_does(guest, hard_mode):
    position = GuestPosition.of(opening_position(SMALL, hard_mode=hard_mode), guest)
    everyone = sorted([*SMALL.answers, guest])
    assert list(position.ranked_guesses()) == ranked_guesses(everyone, everyone)
    assert position.mean_guesses() == Fraction(plain_total(everyone, [], hard_mode), len(everyone))


def test_a_review_with_a_guest_adds_up_and_builds_no_table():
    opening_position(SMALL, hard_mode=False)
    built = _lexicon.cache_info().misses
    for guest in GUESTS:
        for guesses in ([guest], ["crane", guest], ["xxxxx"] * 5 + [guest], ["crane"] * 6):
            review = review_game(guesses, guest, words=SMALL, any_answer=True)
            assert review.bot_mean + review.choice + review.luck == review.score
            assert review.bot_game[-1] == (guest, SOLVED)
    assert _lexicon.cache_info().misses == built
