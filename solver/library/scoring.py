"""The figures of a caller's own strategy."""

from collections.abc import Callable, Iterable, Sequence
from reprlib import repr as shortened

from solver.feedback import History
from solver.library import arguments
from solver.library.results import Result
from solver.rules import Rules
from solver.trees import Tree, walk

MAX_GUESSES_A_GAME = 100


def score(
    guess: Callable[[list[tuple[str, str]], list[str]], str],
    answers: Iterable[str],
    guesses: Iterable[str] | None = None,
    hard_mode: bool = False,
) -> Result:
    """Play `guess(history, candidates)` against every answer, as the arena plays a bot.

    It is asked once for each history: the (guess, feedback) pairs so far, and the answers that
    fit them, sorted. The other arguments are those of `solve`. The result is never `proven`.

    Raises:
        ValueError: For bad input, an illegal guess, or a game that 100 guesses do not end.
    """
    if not callable(guess):
        raise ValueError(f"guess must be a function (history, candidates), not {shortened(guess)}.")
    words = arguments.word_list_of(answers, guesses)
    rules = Rules(words, hard_mode=arguments.switch_of(hard_mode, "hard_mode"))

    def strategy(history: History, candidates: Sequence[str]) -> str:
        if len(history) >= MAX_GUESSES_A_GAME:
            raise ValueError(
                f"The game for {candidates[0]!r} is not over after {len(history)} guesses. "
                f"The last was {history[-1][0]!r}."
            )
        # Copies, since a strategy may sort or empty what it is given.
        reply = guess(list(history), list(candidates))
        try:
            return arguments.legal_guess(reply, rules, history)
        except ValueError as fault:
            raise ValueError(f"{fault} The history was {list(history)}.") from None

    return Result(Tree.of(walk(strategy, words.answers)))
