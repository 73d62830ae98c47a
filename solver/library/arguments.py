"""A caller's arguments as the search's values, or a ValueError that names what is wrong."""

from collections import Counter
from collections.abc import Iterable
from numbers import Integral, Real
from reprlib import repr as shortened

from solver.exact.problems import Objective
from solver.feedback import GREEN, GREY, YELLOW, History, candidates_after, is_feedback
from solver.letters import is_mostly_turkish, small
from solver.rules import Rules
from solver.wordlist import WordList, max_words


def word_list_of(answers: object, guesses: object) -> WordList:
    """`WordList` has the rules on length and on the number of letters."""
    given = _texts(answers, "answers"), [] if guesses is None else _texts(guesses, "guesses")
    two_is = is_mostly_turkish(map(" ".join, given))
    secrets, others = ([_word(text, two_is) for text in texts] for texts in given)
    for word, count in Counter(secrets).items():
        if count > 1:  # The caller may mean it as a weight, and the search has none.
            raise ValueError(f"{word!r} is among the answers {count} times. Give each answer once.")
    words = WordList.of(secrets, others)
    if (count := len(words.guesses)) > (most := max_words(words.length)):
        raise ValueError(f"There are {count:,} words, and a list may have {most:,}.")
    return words


def history_of_rows(rows: object, words: WordList, *, any_word: bool) -> History:
    """An unfinished game that some answer fits. With `any_word`, its words need not be listed."""
    history = []
    candidates = list(words.answers)
    for row in _items(rows, "history", "(guess, feedback) pairs"):
        match row:
            case (str(guess), str(colours)):
                history.append((_played(guess, words, any_word), _feedback(colours, guess, words)))
            case _:
                raise ValueError(f"{shortened(row)} in history is not a (guess, feedback) pair.")
        if not (candidates := candidates_after(history[-1:], candidates)):
            raise ValueError(f"No answer fits the history up to {guess!r} with {colours!r}.")
        if candidates == [history[-1][0]]:
            raise ValueError(f"The history already finds {guess!r}, so there is nothing to solve.")
    return history


def legal_guess(text: object, rules: Rules, history: History) -> str:
    if not isinstance(text, str):
        raise ValueError(f"The guess {shortened(text)} is not a string.")
    guess = rules.words.spell(text)
    if reason := rules.why_illegal(history, guess):
        raise ValueError(f"The guess {shortened(text)} is illegal. {reason}")
    return guess


def objective_named(name: object) -> Objective:
    if not isinstance(name, str) or name.lower() not in list(Objective):
        raise ValueError(f"objective must be 'histogram' or 'mean', not {shortened(name)}.")
    return Objective(name.lower())


def count_of(value: object, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise ValueError(f"{name} must be 1 or more, as a whole number, not {shortened(value)}.")
    return int(value)


def seconds_of(value: object, name: str) -> float | None:
    if value is None:
        return None
    # `not >=`, unlike `<`, also refuses NaN.
    if isinstance(value, bool) or not isinstance(value, Real) or not float(value) >= 0:
        raise ValueError(f"{name} must be 0 or more seconds, not {shortened(value)}.")
    return float(value)


def switch_of(value: object, name: str) -> bool:
    if value not in (True, False):
        raise ValueError(f"{name} must be True or False, not {shortened(value)}.")
    return bool(value)


def _items(given: object, name: str, kind: str) -> list[object]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise ValueError(f"{name} must be a list of {kind}, not {shortened(given)}.")
    return list(given)


def _texts(given: object, name: str) -> list[str]:
    texts = []
    for item in _items(given, name, "words"):
        if not isinstance(item, str):
            raise ValueError(f"{shortened(item)} in {name} is not a string.")
        texts.append(str(item))  # numpy's strings would print as np.str_('crane').
    return texts


def _word(text: str, two_is: bool) -> str:
    word = small(text.strip(), two_is=two_is)
    if not word.isalpha():
        raise ValueError(f"{shortened(text)} is not a word: a word has letters and nothing else.")
    return word


def _played(text: str, words: WordList, any_word: bool) -> str:
    word, length = words.spell(text), words.length
    if not (word.isalpha() and len(word) == length):
        raise ValueError(f"{shortened(text)} in history is not a word of {length} letters.")
    if not (any_word or words.allows(word)):
        raise ValueError(f"{text!r} in history is not among the answers or the guesses.")
    return word


def _feedback(text: str, guess: str, words: WordList) -> str:
    colours, length = text.strip().upper(), words.length
    if not is_feedback(colours, length):
        raise ValueError(
            f"The feedback {shortened(text)} for {guess!r} must be {length} letters, each "
            f"{GREEN} (green), {YELLOW} (yellow) or {GREY} (grey)."
        )
    return colours
