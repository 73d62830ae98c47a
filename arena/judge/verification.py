"""Replays games, to prove that together they are one legal and complete strategy."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from arena.judge import wording
from arena.judge.rulings import Limits, Rejection, Verdict
from solver.feedback import History, feedback, history_of
from solver.histograms import Histogram
from solver.rules import Rules
from solver.trees import Game, Tree
from solver.wordlist import WordList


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

    def __init__(self, rules: Rules, max_guesses: int):
        self._rules, self._words = rules, rules.words
        self._answers = frozenset(rules.answers)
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
        raise Rejection(
            Verdict.INVALID_FILE,
            f"The tree has no game for {len(missing)} of the {len(self._answers)} answers: "
            f"{wording.listed(missing, self._words.capitals)}.",
        )

    def _check_alone(self, game: WrittenGame) -> None:
        *misses, answer = game.guesses
        shown = self._words.capitals(answer)
        for guess in game.guesses:
            if cause := self._rules.why_illegal((), guess):
                raise _fault(game, cause, Verdict.ILLEGAL_GUESS)
        if answer not in self._answers:
            raise _fault(game, f"the game ends in {shown}, which is not an answer.")
        if answer in misses:
            raise _fault(game, f"the game goes on after finding {shown}.")
        if len(game.guesses) > self._max_guesses:
            cause = wording.too_long_a_game(game.guesses, answer, self._max_guesses, self._words)
            raise _fault(game, cause, Verdict.TOO_MANY_GUESSES)

    def _check_against_others(self, game: WrittenGame) -> None:
        answer = game.guesses[-1]
        history, capitals = history_of(game.guesses, answer), self._words.capitals
        moves, colours = self._start, ""
        for turn, guess in enumerate(game.guesses):
            if colours not in moves:
                self._check_legal(game, history[:turn], guess)
            move = moves.setdefault(colours, _Move(guess, game.place))
            if move.guess != guess:
                position = wording.position(history[:turn], self._words)
                raise _fault(
                    game,
                    f"it plays {capitals(guess)} {position}, where {move.place} plays "
                    f"{capitals(move.guess)}. A strategy has one guess for each history.",
                )
            moves, colours = move.after, history[turn][1]

    def _check_legal(self, game: WrittenGame, history: History, guess: str) -> None:
        if cause := self._rules.why_illegal(history, guess):
            position = wording.position(history, self._words)
            raise _fault(game, f"{position}, {cause}", Verdict.ILLEGAL_GUESS)


def verify_tree(
    tree: Tree, answers: Collection[str], guesses: Collection[str], *, hard_mode: bool = False
) -> Histogram:
    """Replay a tree against any word lists. Raises Rejection unless it is legal and complete."""
    words = WordList(tuple(sorted(answers)), tuple(sorted(guesses)))
    verifier = Verifier(Rules(words, hard_mode=hard_mode), Limits().max_guesses)
    for number, game in enumerate(tree.games.values(), start=1):
        verifier.add(WrittenGame(f"line {number}", game))
    return verifier.tree().histogram


def _fault(game: WrittenGame, cause: str, verdict: Verdict = Verdict.INVALID_FILE) -> Rejection:
    return Rejection(verdict, f"{game.place[0].upper()}{game.place[1:]}: {cause}")
