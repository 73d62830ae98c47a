"""What may be guessed on a board. The judge, the tree reader and the search all ask here."""

from dataclasses import dataclass

from solver.feedback import History
from solver.hard_mode import hard_mode_fault, obeying
from solver.wordlist import EVERY_WORD, ORIGINAL, WordList
from solver.words import Rulebook

_QUOTED_CHARACTERS = 60


@dataclass(frozen=True)
class Rules:
    words: WordList
    rulebook: Rulebook = Rulebook.CLASSIC
    hard_mode: bool = False

    @property
    def answers(self) -> tuple[str, ...]:
        return self.words.answers

    @property
    def guesses(self) -> tuple[str, ...]:
        """The words that are legal as a first guess. Hard mode narrows them later."""
        return self.words.guesses_under(self.rulebook)

    def allowed(self, history: History) -> tuple[str, ...]:
        return obeying(history, self.guesses) if self.hard_mode else self.guesses

    def why_illegal(self, history: History, guess: str) -> str | None:
        words = self.words
        if words.allows(guess, self.rulebook):
            if self.hard_mode and (fault := hard_mode_fault(history, guess, words.capitals)):
                return f"{words.capitals(guess)} breaks hard mode. {fault}."
            return None
        if not words.is_well_formed(guess):
            where = " in this alphabet" if len(guess) == words.length and guess.isalpha() else ""
            return f"{quoted(guess)} is not a {words.length_name}-letter word{where}."
        if words.allows(guess):
            return (
                f"{words.capitals(guess)} is not one of the answers, and the golf rulebook allows "
                "only those. The classic rulebook allows it."
            )
        if self.rulebook == Rulebook.GOLF:
            return (
                f"{words.capitals(guess)} is not in the word list. Under the golf rulebook, only "
                "this board's answers may be guessed."
            )
        return f"{words.capitals(guess)} is not in the word list."


# Every site has a board of each name, and `--rules` takes the same names.
STANDING_RULES = {
    "golf": Rules(ORIGINAL, Rulebook.GOLF),
    "classic": Rules(ORIGINAL, Rulebook.CLASSIC),
    "hard": Rules(ORIGINAL, Rulebook.CLASSIC, hard_mode=True),
}
# One more standing board. It is kept apart, because nobody knows its optimum.
OPEN_BOARD, OPEN_RULES = "all", Rules(EVERY_WORD)


def quoted(text: str) -> str:
    return f"“{cut_short(text)}”"


def cut_short(text: str) -> str:
    return f"{text[:_QUOTED_CHARACTERS]}…" if len(text) > _QUOTED_CHARACTERS else text
