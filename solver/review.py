"""A finished game, taken apart into choice and luck.

V is the bot's mean guesses from a position, and Q its mean if a given word is played first. Both
know the turn: once no guess is left V is 1, so a loss comes to 7. A move's choice is Q - V, and its
luck is 1 + V(what was left) - Q. Summed over a game, each V but the first cancels, so that
score = V(the start) + choice + luck.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from fractions import Fraction

from solver.advice import Comparison, compare, picks
from solver.entropy.guest import GuestPosition
from solver.entropy.lexicon import lexicon_for
from solver.entropy.position import Position
from solver.feedback import History, feedback, history_of, is_solved
from solver.wordlist import ORIGINAL, WordList
from solver.words import MAX_ATTEMPTS, Rulebook, final_score, score_of


@dataclass(frozen=True)
class Move(Comparison):
    colours: str
    before: Sequence[str]
    after: Sequence[str]  # just the answer, once it is found
    luck: Fraction  # above 0 if the colours were worse than this guess gets on average


@dataclass(frozen=True)
class Review:
    answer: str
    hard_mode: bool
    moves: Sequence[Move]
    bot_mean: Fraction
    loss_term: Fraction  # always 0, since V counts a loss; callers may still add it in
    bot_game: History
    words: WordList = ORIGINAL

    @property
    def won(self) -> bool:
        return is_solved(self.moves[-1].colours)

    @property
    def answer_is_listed(self) -> bool:
        return self.words.is_answer(self.answer)

    @property
    def score(self) -> int:
        return final_score([move.played.guess for move in self.moves], self.answer)

    @property
    def choice(self) -> Fraction:
        return sum((move.choice for move in self.moves), Fraction())

    @property
    def luck(self) -> Fraction:
        return sum((move.luck for move in self.moves), Fraction())

    @property
    def costliest_turn(self) -> int | None:
        """The first move with the highest choice, counted from 1, unless none cost anything."""
        choices = [move.choice for move in self.moves]
        return choices.index(max(choices)) + 1 if max(choices) > 0 else None

    @property
    def bot_won(self) -> bool:
        return is_solved(self.bot_game[-1][1])


def review_game(
    guesses: Sequence[str],
    answer: str,
    *,
    hard_mode: bool = False,
    blocked: Container[str] = (),
    words: WordList = ORIGINAL,
    any_answer: bool = False,
) -> Review:
    """The bot follows the player's moves. It plays answers only, so it advises no rare word.

    With `any_answer`, an answer that the list lacks joins the candidates.
    """
    if not (words.is_answer(answer) or (any_answer and words.is_well_formed(answer))):
        raise ValueError(f"{answer!r} is not an answer")
    start = _start_with(answer, words, hard_mode)
    if not _is_finished(guesses, answer):
        raise ValueError("Only a finished game has a review")
    position, moves = start, []
    for guess, colours in history_of(guesses, answer):
        comparison = compare(position, guess, blocked)
        following = position.after(guess, colours)
        moves.append(
            Move(
                **vars(comparison),
                colours=colours,
                before=position.candidates,
                after=following.candidates,
                luck=_luck(position, guess, colours),
            )
        )
        position = following
    return Review(
        answer=answer,
        hard_mode=hard_mode,
        moves=moves,
        bot_mean=start.mean_guesses(),
        loss_term=Fraction(),
        bot_game=_bot_game(start, answer, blocked),
        words=words,
    )


class ChoiceAndLuck:
    """Choice and luck alone, for many games on one answer. Those that begin alike share work."""

    def __init__(self, answer: str, words: WordList) -> None:
        self._answer = answer
        self._starts = {mode: _start_with(answer, words, mode) for mode in (False, True)}

    def figures(self, guesses: Sequence[str], *, hard_mode: bool) -> list[tuple[float, float]]:
        position, figures = self._starts[hard_mode], []
        for guess, colours in history_of(guesses, self._answer):
            choice = position.mean_guesses_with(guess) - position.mean_guesses()
            figures.append((float(choice), float(_luck(position, guess, colours))))
            position = position.after(guess, colours)
        return figures


def opening_position(words: WordList, *, hard_mode: bool) -> Position:
    lexicon = lexicon_for(Rulebook.GOLF, words)
    return Position.start(lexicon, hard_mode=hard_mode, guesses_left=MAX_ATTEMPTS)


def _start_with(answer: str, words: WordList, hard_mode: bool) -> Position:
    start = opening_position(words, hard_mode=hard_mode)
    return start if words.is_answer(answer) else GuestPosition.of(start, answer)


def _luck(position: Position, guess: str, colours: str) -> Fraction:
    still_needed = 0 if is_solved(colours) else position.after(guess, colours).mean_guesses()
    return 1 + still_needed - position.mean_guesses_with(guess)


def _is_finished(guesses: Sequence[str], answer: str) -> bool:
    score = score_of(guesses, answer)
    return score is not None and len(guesses) == min(score, MAX_ATTEMPTS)


def _bot_game(position: Position, answer: str, blocked: Container[str]) -> History:
    guess = next(picks(position, blocked))
    colours = feedback(guess, answer)
    if is_solved(colours) or position.is_last_turn:
        return [(guess, colours)]
    return [(guess, colours), *_bot_game(position.after(guess, colours), answer, blocked)]
