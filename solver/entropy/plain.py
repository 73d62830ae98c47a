"""The entropy strategy as its definition reads. The fast version is tested against this."""

from collections.abc import Collection, Iterable, Sequence
from math import log2, prod

from solver.feedback import History, groups_of
from solver.hard_mode import hard_mode_fault
from solver.trees import Strategy


def bits_of(group_sizes: Collection[int]) -> float:
    """How many times a guess with these groups halves the candidates, on average."""
    total = sum(group_sizes)
    return sum(size / total * log2(total / size) for size in group_sizes)


def crowding(group_sizes: Iterable[int]) -> int:
    """An integer that falls as a guess's bits rise, so that ties compare exactly."""
    return prod(size**size for size in group_sizes)


def ranked_guesses(guesses: Sequence[str], candidates: Sequence[str]) -> list[str]:
    """Most bits first. Among equals the first candidate, or else the first guess."""
    contenders = dict.fromkeys([*candidates, *guesses])
    return sorted(
        contenders, key=lambda guess: crowding(map(len, groups_of(guess, candidates).values()))
    )


def entropy_strategy(guesses: Sequence[str], *, hard_mode: bool = False) -> Strategy:
    def strategy(history: History, candidates: Sequence[str]) -> str:
        allowed = [word for word in guesses if not (hard_mode and hard_mode_fault(history, word))]
        return ranked_guesses(allowed, candidates)[0]

    return strategy
