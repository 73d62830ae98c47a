import pytest

from tests.games.factories import make_puzzle, new_visitor, play

MODEL_GAME = ["flier", "share", "scare", "antic", "stare"]
LOST_GAME = ["fight", "light", "might", "night", "right", "sight"]
LAST_TURN_WIN = ["audio", "light", "might", "night", "right", "sight"]


@pytest.fixture
def model_game(user):
    return play(make_puzzle("stare"), MODEL_GAME, new_visitor(user))
