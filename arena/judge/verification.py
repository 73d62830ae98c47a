"""Replays games, to prove that together they are one legal and complete strategy."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from arena.judge import wording
from arena.judge.rulings import Limits, Rejection, Verdict
from solver.feedback import feedback, history_of
from solver.histograms import Histogram
from solver.trees import Game, Tree

_DROPPED_FROM_LATER_LIST = ["agora", "fibre", "lynch", "pupal", "slave", "wench"]


class WrittenGame(NamedTuple):
    place: str  # "line 12"
    guesses: Game


@dataclass(slots=True)
class _Move:
    guess: str
    place: str
    after: dict[str, "_Move"] = field(default_factory=dict)  # by feedback


class Verifier:
    """Takes games one at a time, and raises Rejection at the first that does not fit."""

    def __init__(self, answers: Collection[str], guesses: Collection[str], max_guesses: int):
        self._answers = frozenset(answers)
        self._guesses = frozenset(guesses)
        self._max_guesses = max_guesses
        self._start: dict[str, _Move] = {}  # The opener, under no feedback.
        self.games: dict[str, Game] = {}

    def add(self, game: WrittenGame) -> None:
        answer = game.guesses[-1]
        if self.games.get(answer) != game.guesses:
            self._check_alone(game)
            self._check_against_others(game)
            self.games[answer] = game.guesses

    def add_wins_on_the_way(self) -> None:
        """In a branching file, a guess that is itself the answer needs no branch of its own."""
        for answer in self._answers - self.games.keys():
            guesses = []
            move = self._start.get("")
            while move and move.guess != answer:
                guesses.append(move.guess)
                move = move.after.get(feedback(move.guess, answer))
            if move:
                self.games[answer] = (*guesses, answer)

    def tree(self) -> Tree:
        missing = sorted(self._answers - self.games.keys())
        if not missing:
            return Tree.of(self.games.values())
        message = (
            f"The tree has no game for {len(missing)} of the {len(self._answers)} answers: "
            f"{wording.listed(missing)}."
        )
        # Where a dropped word serves as a guess, it may be won on the way.
        if len(missing) > 3 and set(missing) <= set(_DROPPED_FROM_LATER_LIST):
            message += " It was made for the later list of 2309 answers; this is the original list."
        raise Rejection(Verdict.INVALID_FILE, message)

    def _check_alone(self, game: WrittenGame) -> None:
        *misses, answer = game.guesses
        for guess in game.guesses:
            if guess not in self._guesses:
                raise _fault(game, wording.why_illegal(guess), Verdict.ILLEGAL_GUESS)
        if answer not in self._answers:
            raise _fault(game, f"the game ends in {answer.upper()}, which is not an answer.")
        if answer in misses:
            raise _fault(game, f"the game goes on after finding {answer.upper()}.")
        if len(game.guesses) > self._max_guesses:
            cause = wording.too_long_a_game(game.guesses, answer, self._max_guesses)
            raise _fault(game, cause, Verdict.TOO_MANY_GUESSES)

    def _check_against_others(self, game: WrittenGame) -> None:
        answer = game.guesses[-1]
        moves, colours = self._start, ""
        for turn, guess in enumerate(game.guesses):
            move = moves.setdefault(colours, _Move(guess, game.place))
            if move.guess != guess:
                position = wording.position(history_of(game.guesses[:turn], answer))
                raise _fault(
                    game,
                    f"it plays {guess.upper()} {position}, where {move.place} plays "
                    f"{move.guess.upper()}. A strategy has one guess for each history.",
                )
            moves, colours = move.after, feedback(guess, answer)


def verify_tree(tree: Tree, answers: Collection[str], guesses: Collection[str]) -> Histogram:
    """Replay a tree against any word lists. Raises Rejection unless it is legal and complete."""
    verifier = Verifier(answers, guesses, Limits().max_guesses)
    for number, game in enumerate(tree.games.values(), start=1):
        verifier.add(WrittenGame(f"line {number}", game))
    return verifier.tree().histogram


def _fault(game: WrittenGame, cause: str, verdict: Verdict = Verdict.INVALID_FILE) -> Rejection:
    return Rejection(verdict, f"{game.place[0].upper()}{game.place[1:]}: {cause}")
