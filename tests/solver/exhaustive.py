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
    def after(guess, words, left):
        groups = groups_of(guess, words)
        wins = len(groups.pop(SOLVED, ()))
        below = [best(tuple(group), left - 1) for group in groups.values()]
        return None if None in below else (wins, *map(sum, zip_longest(*below, fillvalue=0)))

    @cache
    def best(words, left):
        if left == 0:
            return None
        if len(words) == 1:
            return (1,)
        telling = (guess for guess in problem.guesses if len(groups_of(guess, words)) > 1)
        histograms = filter(None, (after(guess, words, left) for guess in telling))
        return min(histograms, key=key, default=None)

    if problem.opener:
        return after(problem.opener, problem.answers, depth)
    return best(problem.answers, depth)
