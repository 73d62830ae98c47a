"""Released names that nothing here uses any more."""

from arena.boards.rankings import Filters, board, listing
from arena.contests.words import Lists, checked_lists, store_with_words
from arena.models import Board, Submission, SubmissionQuerySet
from arena.models.contests import Contest
from solver.rules import Rules
from solver.wordlist import ORIGINAL
from solver.words import Rulebook


def store_with_lists(contest: Contest, lists: Lists) -> None:
    store_with_words(contest, *checked_lists(contest, lists))


def best_entry(rulebook: Board | str) -> Submission | None:
    return board(rulebook, Filters()).first()


def leaders(rulebook: Board | str, count: int) -> SubmissionQuerySet:
    """The top of a board, with one entry for each author."""
    return listing(rulebook, Filters(best_only=True))[:count]


def why_illegal(guess: str) -> str | None:
    """For a guess that the rulebook in force does not allow."""
    if not ORIGINAL.allows(guess):
        return Rules(ORIGINAL, Rulebook.CLASSIC).why_illegal((), guess)
    return Rules(ORIGINAL, Rulebook.GOLF).why_illegal((), guess)


class RulebookConverter:
    regex = "|".join(Rulebook)

    def to_python(self, value: str) -> Rulebook:
        return Rulebook(value)

    def to_url(self, value: str) -> str:
        return str(value)


RULEBOOK_LABELS = {
    Rulebook.GOLF: f"Golf: guess only the {len(Rulebook.GOLF.guesses)} answers",
    Rulebook.CLASSIC: f"Classic: guess any of {len(Rulebook.CLASSIC.guesses)} words",
}
