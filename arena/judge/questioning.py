"""Walks a program's tree, then checks in a second process that it would answer alike."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from arena.judge import wording
from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.runtimes.players import Player
from arena.sandbox.errors import SandboxError
from solver.feedback import History
from solver.rules import Rules
from solver.trees import Tree, walk
from solver.wordlist import WordList

SAMPLED_HISTORIES = 200
# Both processes may run within one second, so the second one's clock is set days ahead.
# A prime, so that the clock differs modulo any number of candidates.
CLOCK_SHIFT_SECONDS = 1_000_003


class _Reply(NamedTuple):
    history: History
    candidates: Sequence[str]
    guess: str


def judge_player(
    first: Player, second: Player, rules: Rules, limits: Limits, progress: Progress
) -> Ruling:
    """`first` and `second` are two copies of one program, neither started yet."""
    try:
        tree, replies = _play_all(first, rules, limits, progress)
    except (Rejection, SandboxError) as failure:
        return _ruling_on(failure, first)
    try:
        _ask_again(second, _sample(replies), rules.words)
    except (Rejection, SandboxError) as failure:
        note = "This happened in the second process, which is asked some histories again."
        return _ruling_on(failure, second, note)
    return first.ruling(Verdict.ACCEPTED, wording.accepted(tree), tree)


def _ruling_on(failure: Rejection | SandboxError, bot: Player, *notes: str) -> Ruling:
    if isinstance(failure, SandboxError):
        return bot.ruling(Verdict.JUDGE_ERROR, f"The judge failed, not the program: {failure}.")
    return bot.ruling(failure.verdict, failure.message, notes=notes)


def _play_all(
    bot: Player, rules: Rules, limits: Limits, progress: Progress
) -> tuple[Tree, list[_Reply]]:
    replies = []

    def strategy(history: History, candidates: Sequence[str]) -> str:
        if len(history) >= limits.max_guesses:
            guesses = [guess for guess, _ in history]
            cause = wording.too_long_a_game(guesses, candidates[0], limits.max_guesses, rules.words)
            raise Rejection(Verdict.TOO_MANY_GUESSES, cause)
        guess = bot.ask(history, candidates)
        if reason := rules.why_illegal(history, guess):
            cause = f"Illegal guess {wording.position(history, rules.words)}: {reason}"
            raise Rejection(Verdict.ILLEGAL_GUESS, cause)
        replies.append(_Reply(history, candidates, guess))
        return guess

    games = []
    with bot.running():
        for game in walk(strategy, rules.answers):
            games.append(game)
            progress.answers_done = len(games)
    return Tree.of(games), replies


def _sample(replies: list[_Reply]) -> list[_Reply]:
    """The opener, then others in a new order. The same on every run, so a verdict repeats."""
    opener, *others = replies
    random.Random(0).shuffle(others)
    # Histories with one candidate go last, since even a random program would repeat its reply.
    others.sort(key=lambda reply: len(reply.candidates) == 1)
    return [opener, *others[:SAMPLED_HISTORIES]]


def _ask_again(bot: Player, replies: list[_Reply], words: WordList) -> None:
    with bot.running():
        for history, candidates, first_guess in replies:
            if (guess := bot.ask(history, candidates)) != first_guess:
                raise Rejection(
                    Verdict.NOT_DETERMINISTIC,
                    f"Asked twice, the program played {wording.named(first_guess, words)} and then "
                    f"{wording.named(guess, words)} {wording.position(history, words)}. A guess "
                    "may depend on the history alone: not on the clock, on earlier calls or on an "
                    "unseeded generator.",
                )
