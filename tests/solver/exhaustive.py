"""The plain search that the exact one is tested against: every guess, everywhere, no bounds."""

from functools import cache
from itertools import zip_longest

from solver.feedback import GREEN, candidates_after, feedback, groups_of
from solver.hard_mode import hard_mode_fault
from solver.histograms import rank_key, total_guesses
from solver.words import MAX_ATTEMPTS


def best_histogram(problem):
    return _best(problem, rank_key, len(problem.answers) + 1)


def fewest_guesses(problem):
    """The total, and the depth allowed: six, or the least more that the lists need."""
    depth = MAX_ATTEMPTS
    while not (histogram := _best(problem, total_guesses, depth)):
        depth += 1
    return total_guesses(histogram), depth


def _best(problem, key, depth):
    colours = {
        guess: {word: feedback(guess, word) for word in problem.answers}
        for guess in problem.guesses
    }

    def split(guess, words):
        groups = {}
        for word in words:
            groups.setdefault(colours[guess][word], []).append(word)
        wins = len(groups.pop(GREEN * len(guess), ()))
        return wins, frozenset(map(tuple, groups.values()))

    @cache
    def splits(words):
        return {split(guess, words) for guess in problem.guesses} - {(0, frozenset([words]))}

    def after(wins, groups, left):
        below = [best(group, min(left - 1, len(group))) for group in groups]
        return None if None in below else (wins, *map(sum, zip_longest(*below, fillvalue=0)))

    @cache
    def best(words, left):
        if left < 2:
            return (1,) if len(words) == left else None
        histograms = (after(*each, left) for each in splits(words))
        return min(filter(None, histograms), key=key, default=None)

    if problem.opener:
        return after(*split(problem.opener, problem.answers), depth)
    return best(problem.answers, depth)


class PlainGame:
    """The same from any history, in either mode. A position is its whole history and no less."""

    def __init__(self, answers, guesses, *, hard_mode, history=(), opener=None):
        self._guesses, self._hard_mode = guesses, hard_mode
        self._history, self._opener = tuple(history), opener
        self._candidates = candidates_after(history, answers)

    def best_histogram(self):
        """Of the further guesses."""
        return self._least_depth(rank_key, 1)[0]

    def fewest_guesses(self):
        """The further guesses in total, and the most that one game may take."""
        histogram, depth = self._least_depth(total_guesses, MAX_ATTEMPTS - len(self._history))
        return total_guesses(histogram), depth

    def _least_depth(self, key, depth):
        while not (best := self._best(key, self._history, self._candidates, depth, self._opener)):
            depth += 1
        return best, depth

    def _best(self, key, history, words, left, opener=None):
        if left < 1 or (left == 1 and len(words) > 1):
            return None
        if len(words) == 1 and not opener:
            assert self._is_legal(history, words[0])
            return (1,)
        histograms = []
        for guess in [opener] if opener else dict.fromkeys([*words, *self._guesses]):
            if self._is_legal(history, guess):
                histograms.append(self._after(key, history, words, left, guess, forced=opener))
                if histograms[-1] == (1, len(words) - 1):  # Only one game can be won at once.
                    break
        return min(filter(None, histograms), key=key, default=None)

    def _after(self, key, history, words, left, guess, *, forced):
        groups = groups_of(guess, words)
        wins, below = len(groups.pop(GREEN * len(guess), ())), []
        # A guess that tells nothing costs a turn, and a longer history never allows more.
        if not (forced or wins or len(groups) > 1):
            return None
        for colours, group in groups.items():
            below.append(self._best(key, (*history, (guess, colours)), group, left - 1))
            if below[-1] is None:
                return None
        return (wins, *map(sum, zip_longest(*below, fillvalue=0)))

    def _is_legal(self, history, guess):
        return not (self._hard_mode and hard_mode_fault(history, guess))
