"""Judges a command on this machine. It has no sandbox, so only the `judge` command may use this."""

from collections.abc import Callable, Sequence

from arena.judge.cleaning import cleaned
from arena.judge.progress import Progress
from arena.judge.questioning import judge_player
from arena.judge.rulings import Limits, Ruling
from arena.judge.runtimes.command import CommandPlayer
from solver.rules import Rules


def judge_command(
    command: Sequence[str],
    rules: Rules,
    limits: Limits,
    on_progress: Callable[[int], object] | None = None,
) -> Ruling:
    progress = Progress(on_progress)
    first, second = (CommandPlayer(command, rules, limits, progress) for _ in range(2))
    return cleaned(judge_player(first, second, rules, limits, progress))
