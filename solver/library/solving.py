"""The best strategy for a list of words, and the best openers."""

from collections.abc import Iterable
from dataclasses import replace

from solver.exact.problems import Problem, Progress
from solver.feedback import History
from solver.library import arguments
from solver.library.results import Result, results_of
from solver.library.running import cores, run_search
from solver.rules import Rules


def solve(
    answers: Iterable[str],
    guesses: Iterable[str] | None = None,
    objective: str = "histogram",
    hard_mode: bool = False,
    history: Iterable[tuple[str, str]] | None = None,
    opener: str | None = None,
    time_limit: float | None = None,
    *,
    threads: int | None = None,
) -> Result:
    """Find the best strategy, and prove that none is better.

    If time runs out, or on Ctrl+C, the result is the best so far, and its `proven` is false.

    Args:
        answers: The words that can be the secret, each once, in any case and alphabet.
        guesses: What may be guessed besides the answers.
        objective: "histogram" wants the shortest longest game, then the fewest such games, and so
            on backwards. "mean" wants the fewest guesses in total, within six a game, or as few
            more as the words need.
        hard_mode: Every green stays in its place, and every letter found is used again.
        history: The game so far, such as `[("crane", "BYBBG")]`: G green, Y yellow, B grey.
        opener: Search only the strategies that play this word next.
        time_limit: Seconds, counted after compiling. With 0, a first tree comes at once.
        threads: One a core by default. A proven result is the same for any number.

    Raises:
        ValueError: For bad input. It names the word or value.
    """
    problem, rows = _problem_of(answers, guesses, objective, hard_mode, history, opener)
    return _results(problem, rows, time_limit, threads)[0]


def best_openers(
    answers: Iterable[str],
    guesses: Iterable[str] | None = None,
    top: int = 10,
    objective: str = "histogram",
    hard_mode: bool = False,
    history: Iterable[tuple[str, str]] | None = None,
    time_limit: float | None = None,
    *,
    threads: int | None = None,
) -> list[Result]:
    """The `top` best openers, each with its best strategy: best first, ties by the alphabet.

    The other arguments are those of `solve`. If time runs out, or on Ctrl+C, the list holds the
    best so far, which may be fewer, and none of them is `proven`.
    """
    problem, rows = _problem_of(answers, guesses, objective, hard_mode, history, opener=None)
    return _results(replace(problem, top=arguments.count_of(top, "top")), rows, time_limit, threads)


def _problem_of(
    answers: object,
    guesses: object,
    objective: object,
    hard_mode: object,
    history: object,
    opener: object,
) -> tuple[Problem, History]:
    words = arguments.word_list_of(answers, guesses)
    rules = Rules(words, hard_mode=arguments.switch_of(hard_mode, "hard_mode"))
    # Answers alone do not say which words the game let its player guess.
    rows = arguments.history_of_rows(
        () if history is None else history, words, any_word=guesses is None
    )
    first = None if opener is None else arguments.legal_guess(opener, rules, rows)
    return Problem.under(rules, arguments.objective_named(objective), first, rows), rows


def _results(
    problem: Problem, history: History, time_limit: object, threads: object
) -> list[Result]:
    seconds = arguments.seconds_of(time_limit, "time_limit")
    workers = cores() if threads is None else arguments.count_of(threads, "threads")
    progress = Progress()
    try:
        run_search(problem, progress, workers, seconds)
    except KeyboardInterrupt:
        if progress.best is None:  # A second Ctrl+C came before even the first tree.
            raise
    return results_of(progress, history)
