"""A stand-in for a person: a favourite opener, then words that fit most of the clues."""

import random
from collections import Counter
from functools import lru_cache

import numpy as np

from solver.table import KEPT_LISTS, table_for
from solver.wordlist import ORIGINAL, WordList
from solver.words import MAX_ATTEMPTS, Rulebook

FAVOURITE_OPENERS = ("stare", "crane", "audio", "raise", "slate", "house", "train", "heart")
OVERLOOK_CHANCE = 0.4


def casual_game(answer: str, chance: random.Random, words: WordList = ORIGINAL) -> list[str]:
    """Up to six guesses. The last is the answer unless the game is lost."""
    table, columns = table_for(Rulebook.GOLF, words), _columns(words)
    secret, guesses = columns[answer], [columns[chance.choice(_openers(words))]]
    while guesses[-1] != secret and len(guesses) < MAX_ATTEMPTS:
        heeded = list(guesses)
        if len(heeded) > 1 and chance.random() < OVERLOOK_CHANCE:
            heeded.remove(chance.choice(heeded))
        fits = (table[heeded] == table[heeded, secret][:, None]).all(axis=0)
        fits[guesses] = False
        guesses.append(chance.choice(np.flatnonzero(fits).tolist()))
    return [words.answers[column] for column in guesses]


@lru_cache(KEPT_LISTS)
def _columns(words: WordList) -> dict[str, int]:
    return {word: column for column, word in enumerate(words.answers)}


@lru_cache(KEPT_LISTS)
def _openers(words: WordList) -> tuple[str, ...]:
    """Where people's favourites are not known, the answers with the commonest letters."""
    if all(map(words.is_answer, FAVOURITE_OPENERS)):
        return FAVOURITE_OPENERS
    uses = Counter("".join(words.answers))
    ranked = sorted(words.answers, key=lambda word: -sum(uses[letter] for letter in set(word)))
    return tuple(ranked[: len(FAVOURITE_OPENERS)])
