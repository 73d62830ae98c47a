"""Any guesses and colours in; the words left and the best next guesses out."""

import re
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from reprlib import repr as shortened

from solver.advice import Comparison, Split, compare, picks
from solver.entropy.lexicon import lexicon_for
from solver.entropy.position import Position
from solver.faults import Fault, gettext_noop, ngettext
from solver.feedback import GREEN, GREY, YELLOW, History, candidates_after, is_feedback, is_solved
from solver.hard_mode import broken_rule
from solver.share_text import plain
from solver.wordlist import ORIGINAL, WordList
from solver.words import MAX_ATTEMPTS, Rulebook, WordFault

MAX_ROWS = 12
MAX_SUGGESTIONS = 5
MAX_TRIED_WORDS = 5
_EXAMPLE_COLOURS = "BYBBGBYB"
_MAX_NAMED_WORDS = 12

# The squares of share text, in both palettes. Some keyboards add a variation selector to each.
_SQUARES = str.maketrans("🟩🟧🟨🟦⬛⬜", GREEN * 2 + YELLOW * 2 + GREY * 2, "\ufe0f")
_ROW_SEPARATOR = re.compile(r"[-=:\s]+")
_LIST_ITEM = re.compile(r"[^-=:\s,;]+")


class ExplorerFault(Fault):
    """Input that cannot be explored. `row` counts from 1, and is None if no row is at fault."""

    def __init__(self, code: str, message: str, row: int | None = None, **params: object) -> None:
        super().__init__(code, message, **params)
        self.row = row
        self.message = self.whole.message
        self.args = (self.message,)

    @property
    def whole(self) -> Fault:
        reason = Fault(self.code, self.template, **self.params)
        if self.row is None:
            return reason
        # Translators: The reason is a sentence of its own.
        return Fault(self.code, gettext_noop("Row {row}: {reason}"), row=self.row, reason=reason)


class OnlyRareWordsFit(ExplorerFault):
    """No answer fits, but other allowed words do, so the game may be from a longer list."""

    def __init__(self, fault: ExplorerFault, allowed_words: Sequence[str], words: WordList) -> None:
        named = ", ".join(map(words.capitals, allowed_words[:_MAX_NAMED_WORDS]))
        if (more := len(allowed_words) - _MAX_NAMED_WORDS) > 0:
            template = ngettext(
                "No answer on this list fits, but these allowed words do: {words} and {more:,} "
                "more. Another site may have more answers. If not, check the colours. {reason}",
                "No answer on this list fits, but these allowed words do: {words} and {more:,} "
                "more. Another site may have more answers. If not, check the colours. {reason}",
                more,
            )
        else:
            template = ngettext(
                "No answer on this list fits, but this allowed word does: {words}. "
                "Another site may have more answers. If not, check the colours. {reason}",
                "No answer on this list fits, but these allowed words do: {words}. "
                "Another site may have more answers. If not, check the colours. {reason}",
                len(allowed_words),
            )
        super().__init__(fault.code, template, words=named, more=max(more, 0), reason=fault)
        self.row, self.allowed_words = fault.row, allowed_words

    @property
    def whole(self) -> Fault:
        """Its reason already names the row."""
        return self


@dataclass(frozen=True)
class Exploration:
    history: History
    words_left: Sequence[int]  # after each row
    candidates: Sequence[str]
    suggestions: Sequence[Split]  # the bot's pick first
    trial: Comparison | None  # the last of the trials
    trials: Sequence[Comparison] = ()
    words: WordList = ORIGINAL

    @property
    def is_solved(self) -> bool:
        return any(is_solved(colours) for _, colours in self.history)

    @property
    def guesses_left(self) -> int:
        return max(MAX_ATTEMPTS - len(self.history), 0)

    @property
    def reported(self) -> Split:
        """The word that was tried last, or else the bot's pick."""
        return self.trial.played if self.trial else self.suggestions[0]


def read_word(text: str, row: int | None = None, *, words: WordList = ORIGINAL) -> str:
    word = words.spell(plain(text))
    fault = words.fault(word)
    if fault is WordFault.NOT_IN_LIST:
        raise ExplorerFault(
            fault.code,
            gettext_noop("{word} is not in the word list."),
            row,
            word=words.capitals(word),
        )
    if fault:
        raise _not_a_word(fault.code, shortened(text), row, words)
    return word


def read_history(rows: Sequence[str], *, words: WordList = ORIGINAL) -> History:
    """Rows such as `crane=BYBBG`, in any case, with letters or squares for the colours."""
    if len(rows) > MAX_ROWS:
        template = ngettext("Give at most {limit} row.", "Give at most {limit} rows.", MAX_ROWS)
        raise ExplorerFault("too_many_rows", template, limit=MAX_ROWS)
    return [read_row(text, row, words=words) for row, text in enumerate(rows, start=1)]


def read_row(text: str, row: int | None = None, *, words: WordList = ORIGINAL) -> tuple[str, str]:
    given_word, *given_colours = _ROW_SEPARATOR.split(plain(text).strip())
    word = read_word(given_word, row, words=words)
    colours = as_letters("".join(given_colours))
    if not is_feedback(colours, words.length):
        raise ExplorerFault(
            "invalid_feedback",
            gettext_noop(
                "give {length} colours (G green, Y yellow, B grey), as in {word}={example}."
            ),
            row,
            length=words.length_name,
            word=word,
            example=_EXAMPLE_COLOURS[: words.length],
        )
    return word, colours


def read_words(text: str, *, words: WordList = ORIGINAL) -> list[str]:
    """Words with spaces or commas between them."""
    return [read_word(item, words=words) for item in _LIST_ITEM.findall(plain(text))]


def check_some_answer_fits(history: History, *, words: WordList = ORIGINAL) -> None:
    """The fault names the first row that leaves no answer."""
    candidates: Sequence[str] = words.answers
    for row, (guess, colours) in enumerate(history, start=1):
        if not (candidates := candidates_after([(guess, colours)], candidates)):
            raise _no_answer_fits(guess, colours, row, words)


def distinct_trials(words: Iterable[str]) -> list[str]:
    """The words without repeats, each in the place where it was last given."""
    latest_first = list(dict.fromkeys(reversed(list(words))))
    if len(latest_first) > MAX_TRIED_WORDS:
        template = ngettext(
            "Try at most {limit} word at a time.",
            "Try at most {limit} words at a time.",
            MAX_TRIED_WORDS,
        )
        raise ExplorerFault("too_many_words", template, limit=MAX_TRIED_WORDS)
    return latest_first[::-1]


def explore(
    history: History,
    rulebook: Rulebook = Rulebook.GOLF,
    *,
    hard_mode: bool = False,
    tried: str | Sequence[str] | None = None,
    blocked: Container[str] = (),
    words: WordList = ORIGINAL,
) -> Exploration:
    """The rulebook and hard mode restrict the bot's guesses, but not those in the history.

    A history of six rows or more must be from a longer kind of game, so it gets no limit on turns.
    """
    tried_words = distinct_trials([tried] if tried and isinstance(tried, str) else tried or ())
    limit = MAX_ATTEMPTS if len(history) < MAX_ATTEMPTS else None
    position = Position.start(lexicon_for(rulebook, words), hard_mode=hard_mode, guesses_left=limit)
    words_left = []
    for row, (guess, colours) in enumerate(history, start=1):
        if colours not in position.outcomes(guess):
            fault = _no_answer_fits(guess, colours, row, words)
            rare = [
                word for word in candidates_after(history, words.guesses) if word not in blocked
            ]
            raise OnlyRareWordsFit(fault, rare, words) if rare else fault
        position = position.after(guess, colours)
        words_left.append(len(position.candidates))
    trials = []
    for word in tried_words:
        trial = compare(position, word, blocked)
        if hard_mode and (rule := broken_rule(history, word, words.capitals)):
            trial = replace(trial, hard_mode_fault=rule.message, broken_rule=rule)
        trials.append(trial)
    return Exploration(
        history=history,
        words_left=words_left,
        candidates=position.candidates,
        suggestions=_suggestions(position, blocked),
        trial=trials[-1] if trials else None,
        trials=trials,
        words=words,
    )


def _suggestions(position: Position, blocked: Container[str]) -> list[Split]:
    # With one or two words left, nothing but naming them is worth suggesting.
    wanted = len(position.candidates) if len(position.candidates) <= 2 else MAX_SUGGESTIONS
    splits = (Split.of(position, guess) for guess in islice(picks(position, blocked), wanted))
    # Hard mode may leave few useful words. Drop any that can neither win nor split the candidates,
    # such as a word already played.
    return [split for split in splits if split.can_win or len(split.groups) > 1]


def as_letters(colours: str) -> str:
    return colours.translate(_SQUARES).upper()


def _not_a_word(code: str, text: str, row: int | None, words: WordList) -> ExplorerFault:
    keys = "".join(sorted("".join(words.key_rows)))
    template = (
        gettext_noop("{text} is not {length} letters, A to Z.")
        if words.has_english_keys
        else gettext_noop("{text} is not {length} of the letters {letters}.")
    )
    letters = " ".join(words.capitals(keys))
    return ExplorerFault(code, template, row, text=text, length=words.length_name, letters=letters)


def _no_answer_fits(guess: str, colours: str, row: int, words: WordList) -> ExplorerFault:
    shown = words.capitals(guess)
    if candidates_after([(guess, colours)], words.answers):
        cause = gettext_noop("no answer fits both these colours for {guess} and the rows before.")
    else:
        cause = gettext_noop("no answer gives {guess} these colours.")
    return ExplorerFault("no_answer_fits", cause, row, guess=shown)
