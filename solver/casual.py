"""A stand-in for a person: a favourite opener, then words that fit most of the clues."""

import random

import numpy as np

from solver.table import table_for
from solver.words import ANSWERS, MAX_ATTEMPTS, Rulebook

FAVOURITE_OPENERS = ("stare", "crane", "audio", "raise", "slate", "house", "train", "heart")
OVERLOOK_CHANCE = 0.4

_INDEX = {word: index for index, word in enumerate(ANSWERS)}


def casual_game(answer: str, chance: random.Random) -> list[str]:
    """Up to six guesses. The last is the answer unless the game is lost."""
    table, secret = table_for(Rulebook.GOLF), _INDEX[answer]
    guesses = [_INDEX[chance.choice(FAVOURITE_OPENERS)]]
    while guesses[-1] != secret and len(guesses) < MAX_ATTEMPTS:
        heeded = list(guesses)
        if len(heeded) > 1 and chance.random() < OVERLOOK_CHANCE:
            heeded.remove(chance.choice(heeded))
        fits = (table[heeded] == table[heeded, secret][:, None]).all(axis=0)
        fits[guesses] = False
        guesses.append(chance.choice(np.flatnonzero(fits).tolist()))
    return [ANSWERS[index] for index in guesses]
