"""The plain search that the exact one is tested against: every guess, everywhere, no bounds."""

from functools import cache
from itertools import zip_longest

from solver.feedback import SOLVED, groups_of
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
    def split(guess, words):
        groups = groups_of(guess, words)
        wins = len(groups.pop(SOLVED, ()))
        return wins, frozenset(map(tuple, groups.values()))

    @cache
    def splits(words):
        return {split(guess, words) for guess in problem.guesses} - {(0, frozenset([words]))}

    def after(wins, groups, left):
        below = [best(group, min(left - 1, len(group))) for group in groups]
        return None if None in below else (wins, *map(sum, zip_longest(*below, fillvalue=0)))

    @cache
    def best(words, left):
        histograms = (after(*each, left) for each in splits(words)) if left else ()
        return min(filter(None, histograms), key=key, default=None)

    if problem.opener:
        return after(*split(problem.opener, problem.answers), depth)
    return best(problem.answers, depth)
