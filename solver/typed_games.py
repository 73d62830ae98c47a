"""A finished game that was played elsewhere, from whatever its player types or pastes."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.faults import Fault, gettext_noop, ngettext
from solver.feedback import history_of
from solver.hard_mode import broken_rule
from solver.pasted_games import (
    MAX_TYPED_CHARACTERS,
    PastedGame,
    check_against,
    check_count,
    only_answer,
    read_paste,
)
from solver.wordlist import WordList
from solver.words import MAX_ATTEMPTS

__all__ = ["MAX_TYPED_CHARACTERS", "GameFault", "TypedGame", "read_game"]


class GameFault(Fault):
    """Why the text is not a finished game, and the field to correct."""

    def __init__(self, code: str, message: str, field: str = "words", **params: object) -> None:
        super().__init__(code, message, **params)
        self.field = field

    @classmethod
    def of(cls, fault: Fault, field: str = "words") -> "GameFault":
        return cls(fault.code, fault.template, field, **fault.params)


@dataclass(frozen=True)
class TypedGame:
    guesses: Sequence[str]
    answer: str
    hard_mode: bool


def read_game(
    typed: str, typed_answer: str = "", *, hard_mode: bool = False, words: WordList
) -> TypedGame:
    """Unless an answer is given, the last guess won. A star after the score means hard mode."""
    try:
        pasted = read_paste(typed, words)
        _check_length(pasted, has_answer=bool(typed_answer.strip() or pasted.answer))
        check_count(pasted, words)
        has_star = bool(pasted.heading and pasted.heading.hard_mode)
        answer = _answer_of(pasted, typed_answer, words)
        game = TypedGame(pasted.guesses, answer, hard_mode or has_star)
        _check_ending(game, words)
        check_against(pasted, answer, words)
    except GameFault:
        raise
    except Fault as fault:
        raise GameFault.of(fault) from None
    if game.hard_mode:
        _check_hard_mode(game, words, has_star=has_star)
    return game


def _check_length(pasted: PastedGame, *, has_answer: bool) -> None:
    count = len(pasted.guesses)
    if count <= MAX_ATTEMPTS:
        return
    template = ngettext(
        "A game has at most {limit} guess, and these are {count}.",
        "A game has at most {limit} guesses, and these are {count}.",
        MAX_ATTEMPTS,
    )
    if count == MAX_ATTEMPTS + 1 and not has_answer:
        template = ngettext(
            "A game has at most {limit} guess, and these are {count}. "
            "If the last is the answer that you missed, give it as the answer.",
            "A game has at most {limit} guesses, and these are {count}. "
            "If the last is the answer that you missed, give it as the answer.",
            MAX_ATTEMPTS,
        )
    raise GameFault("too_many_guesses", template, limit=MAX_ATTEMPTS, count=count)


def _answer_of(pasted: PastedGame, typed_answer: str, words: WordList) -> str:
    given = [pasted.answer] if pasted.answer else []
    if typed_answer.strip():
        given.append(_one_word(typed_answer, words))
    if not given and pasted.shows_a_miss:
        message = gettext_noop(
            "What you pasted shows that the last guess missed. Give the answer too."
        )
        raise GameFault("answer_needed", message, "answer")
    return only_answer(given, words) or pasted.guesses[-1]


def _one_word(typed: str, words: WordList) -> str:
    try:
        found = read_paste(typed, words).guesses
    except Fault as fault:
        if fault.code != "no_guesses":
            raise GameFault.of(fault, "answer") from None
        found = []
    if len(found) != 1:
        template = gettext_noop("The answer is one word of {length} letters.")
        raise GameFault("invalid_word", template, "answer", length=words.length_name)
    return found[0]


def _check_ending(game: TypedGame, words: WordList) -> None:
    answer = words.capitals(game.answer)
    if game.answer in game.guesses[:-1]:
        raise GameFault(
            "guess_after_answer",
            gettext_noop("Guess {turn} found the answer, {answer}. Remove the guesses after it."),
            turn=game.guesses.index(game.answer) + 1,
            answer=answer,
        )
    if game.answer not in game.guesses and len(game.guesses) < MAX_ATTEMPTS:
        raise GameFault(
            "unfinished_game",
            ngettext(
                "This game is not finished: it has {count} of {limit} guess, "
                "and none is {answer}. Add the rest.",
                "This game is not finished: it has {count} of {limit} guesses, "
                "and none is {answer}. Add the rest.",
                MAX_ATTEMPTS,
            ),
            count=len(game.guesses),
            limit=MAX_ATTEMPTS,
            answer=answer,
        )


def _check_hard_mode(game: TypedGame, words: WordList, *, has_star: bool) -> None:
    template = (
        gettext_noop(
            "The * after the score means hard mode, but guess {turn}, {guess}, breaks it. {rule}."
        )
        if has_star
        else gettext_noop("Guess {turn}, {guess}, breaks hard mode. {rule}.")
    )
    history = history_of(game.guesses, game.answer)
    for played, guess in enumerate(game.guesses):
        if rule := broken_rule(history[:played], guess, words.capitals):
            shown = words.capitals(guess)
            raise GameFault("hard_mode", template, turn=played + 1, guess=shown, rule=rule)
