"""A contest's two lists: drawing them, and committing to the sealed one."""

import random
import secrets
from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from arena.models import Board
from arena.models.contests import BOARD_PREFIX, Contest, Seal
from sitekit.refusals import Refusal
from solver.wordlist import BadWordList, WordList, max_words
from solver.words import Rulebook
from wordlists.models import StoredList, blocked_words
from wordlists.storing import add_unlisted

DEFAULT_SIZE = 1000
# With so many answers and so little time, no program proves its tree, and a better search wins.
COMPETITION_SIZE, COMPETITION_CPU_SECONDS = 4000, 60
MIN_SIZE = 2
SECRET_RANDOM = random.SystemRandom()


class Lists(NamedTuple):
    practice: Sequence[str]
    sealed: Sequence[str]

    def without_final_forms(self, words: WordList) -> "Lists":
        """With the base letters that `words` keeps in their place."""
        bases = {ord(pair[0]): pair[1] for pair in words.final_forms}
        return Lists(*([word.translate(bases) for word in each] for each in self))

    def overlap(self) -> str:
        """A sentence that says how many answers the two lists share, or "" if they share none."""
        sealed = set(self.sealed)
        if shared := sealed.intersection(self.practice):
            return f"The practice list has {len(shared):,} of the {len(sealed):,} sealed answers."
        return ""


def draw_lists(stored: StoredList, size: int, chance: random.Random = SECRET_RANDOM) -> Lists:
    """They share no word."""
    pool = _drawable(stored)
    if len(pool) < 2 * MIN_SIZE:
        raise Refusal(
            "invalid_size",
            f"{stored} is too small for a contest: two lists need {2 * MIN_SIZE} words or more, "
            f"and it has {len(pool)} to draw from.",
        )
    if not MIN_SIZE <= size <= len(pool) // 2:
        raise Refusal(
            "invalid_size",
            f"Two lists are drawn from the {len(pool):,} words of {stored}, "
            f"so each may have {MIN_SIZE} to {len(pool) // 2:,}.",
        )
    drawn = chance.sample(pool, 2 * size)
    return Lists(sorted(drawn[:size]), sorted(drawn[size:]))


def largest_size(stored: StoredList) -> int:
    return len(_drawable(stored)) // 2


def default_size(stored: StoredList, wanted: int = DEFAULT_SIZE) -> int:
    return max(MIN_SIZE, min(wanted, _largest_hidden_size(stored)))


def _largest_hidden_size(stored: StoredList) -> int:
    """The largest size at which at most half of the words outside the practice list are sealed."""
    return len(_drawable(stored)) // 3


def warning_of_a_small_pool(stored: StoredList, size: int) -> str:
    if size <= _largest_hidden_size(stored):
        return ""
    left = len(_drawable(stored)) - size
    return (
        f"The practice list leaves only {left:,} words of {stored}, and {size:,} of them are the "
        "sealed answers, so members can prepare for those. Smaller lists would hide them better."
    )


def _drawable(stored: StoredList) -> list[str]:
    blocked = blocked_words(stored.key)
    return [word for word in stored.words.guesses if word not in blocked]


def commitment_to(answers: Sequence[str], salt: str) -> str:
    """What `(echo SALT; cat sealed-answers.txt) | sha256sum` prints."""
    return sha256("".join(f"{line}\n" for line in (salt, *sorted(answers))).encode()).hexdigest()


def checked_lists(contest: Contest, lists: Lists) -> tuple[WordList, WordList]:
    """Builds both lists now, so that a fault in the sealed one is not first found at the close."""
    return _words_around(lists.practice, contest), _words_around(lists.sealed, contest)


def store_with_words(contest: Contest, practice: WordList, sealed: WordList) -> None:
    """Save a new contest with its seal and its practice board."""
    salt = secrets.token_hex(16)
    contest.size, contest.commitment = len(sealed.answers), commitment_to(sealed.answers, salt)
    contest.save()
    Seal.objects.create(contest=contest, answers=" ".join(sealed.answers), salt=salt)
    _open_board(contest, practice, sealed=False)


def open_sealed_board(contest: Contest) -> Board:
    return _open_board(contest, _words_around(contest.seal.answers.split(), contest), sealed=True)


def _open_board(contest: Contest, words: WordList, *, sealed: bool) -> Board:
    name = f"{BOARD_PREFIX}{contest.pk}-final" if sealed else f"{BOARD_PREFIX}{contest.pk}"
    return Board.objects.create(
        name=name,
        word_list=add_unlisted(name, words),
        rulebook=contest.rulebook,
        hard_mode=contest.hard_mode,
        listed=False,
        contest=contest,
        sealed=sealed,
    )


def _words_around(answers: Sequence[str], contest: Contest) -> WordList:
    """A board's word list for these answers.

    It takes no guesses from the contest's other list, since they would reveal the sealed answers.
    """
    source = contest.word_list.words
    if odd := next((word for word in answers if len(word) != source.length), None):
        raise Refusal(
            "invalid_list",
            f"{odd!r} is not {source.length_name} letters long, "
            f"as the words of {contest.word_list} are.",
        )
    is_classic = contest.rulebook == Rulebook.CLASSIC
    fits = source.alphabet.writes("".join(answers))
    if is_classic and not fits:
        message = f"Your words have letters that {contest.word_list} lacks. Choose golf instead."
        raise Refusal("invalid_list", message)
    further_guesses = source.guesses if is_classic else ()
    keyboard = source.keyboard if fits else ()
    try:
        words = WordList.of(answers, further_guesses, keyboard, source.final_forms)
    except BadWordList as fault:
        raise Refusal("invalid_list", str(fault)) from None
    if len(words.guesses) > (most := max_words(words.length)):
        raise Refusal("too_many_words", f"A contest's list may have {most:,} words in all.")
    return words
