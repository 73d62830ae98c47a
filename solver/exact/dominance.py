"""Which guesses are worth trying on a set of candidates.

A letter is blank in a place if all candidates have it equally often and agree about that place:
its colour there tells nothing. A guess with blanks is needless beside one that has the same
letters in its other places, because that one splits every subset at least as finely.

That fails in hard mode, where the finer guess may bind later ones more tightly. There only a letter
that no candidate has is blank, and guesses stand for each other only if they differ in those alone.
"""

import numpy as np
from numpy.typing import NDArray

from solver.exact.compiled import entry_point


class Dominance:
    def __init__(self, letters: NDArray[np.uint8]) -> None:
        self._alphabet = np.arange(letters.max() + 1, dtype=np.uint8)
        self._letters, self._place_sets = letters, 1 << letters.shape[1]
        self._patterns = _number_patterns(letters, len(self._alphabet))

    def distinct_guesses(
        self, candidates: NDArray[np.uint32], allowed: NDArray[np.uint32]
    ) -> NDArray[np.uint32]:
        """For hard mode: the first of each kind. A candidate has no blank, so it is one itself."""
        present = np.zeros(len(self._alphabet), np.bool_)
        present[self._letters[candidates]] = True
        places = present[self._letters[allowed]] @ (1 << np.arange(self._letters.shape[1]))
        kinds = self._patterns[allowed, places] * self._place_sets + places
        return allowed[np.sort(np.unique(kinds, return_index=True)[1])]

    def useful_guesses(self, candidates: NDArray[np.uint32]) -> NDArray[np.uint32]:
        """The candidates, which can win at once, and each guess that no other makes needless."""
        has_letter = self._letters[candidates][:, :, None] == self._alphabet
        counts = has_letter.sum(axis=1, dtype=np.uint8)
        telling = (has_letter != has_letter[0]).any(axis=0) | (counts != counts[0]).any(axis=0)
        useful = np.zeros(len(self._letters), np.bool_)
        covered = np.zeros((self._place_sets, len(useful)), np.bool_)
        _mark_useful(self._letters, self._patterns, telling, covered, useful)
        useful[candidates] = True
        return np.flatnonzero(useful).astype(np.uint32)


def _number_patterns(letters: NDArray[np.uint8], alphabet_size: int) -> NDArray[np.uint32]:
    """At [guess, places], a number shared by the guesses with the same letters in those places."""
    patterns = np.zeros((len(letters), 1 << letters.shape[1]), np.uint32)
    for places in range(1, patterns.shape[1]):
        last = places.bit_length() - 1
        spelling = patterns[:, places ^ (1 << last)] * alphabet_size + letters[:, last]
        patterns[:, places] = np.unique(spelling, return_inverse=True)[1]
    return patterns


@entry_point
def _mark_useful(
    letters: NDArray[np.uint8],
    patterns: NDArray[np.uint32],
    telling: NDArray[np.bool_],
    covered: NDArray[np.bool_],
    useful: NDArray[np.bool_],
) -> None:
    # Each guess first covers the patterns that are a part of its own. Of the guesses whose whole
    # pattern is left uncovered, the first is useful and covers it for the rest.
    for parts_only in (True, False):
        for guess in range(len(letters)):
            places = 0
            for place in range(letters.shape[1]):
                places |= telling[place, letters[guess, place]] << place
            if parts_only:
                part = places
                while part:
                    part = (part - 1) & places
                    covered[part, patterns[guess, part]] = True
            else:
                useful[guess] = not covered[places, patterns[guess, places]]
                covered[places, patterns[guess, places]] = True
