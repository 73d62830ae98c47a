"""Proves that this machine can judge a program, by starting to judge one."""

from arena import sandbox
from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Rejection
from arena.judge.runtimes.python import Bot
from solver.rules import Rules
from solver.wordlist import ORIGINAL
from solver.words import Rulebook

# It touches all that a program is given: the kit, numpy, the table and the working folder.
_PROGRAM = b"""
import wordle

def guess(history, candidates):
    assert wordle.TABLE.any() and open("wordlist.txt").read()
    return candidates[0]
"""
_RULES = Rules(ORIGINAL, Rulebook.GOLF)
_LIMITS = Limits(cpu_seconds=30, wall_seconds=60)


@sandbox.UntilPassed
def self_test() -> str | None:
    """Why programs cannot be judged safely here, or None if they can."""
    return sandbox.self_test.afresh() or _rehearse()


def _rehearse() -> str | None:
    try:
        bot = Bot(_PROGRAM, _RULES, _LIMITS, Progress(None), confined=True, clock_shift_seconds=0)
        with bot.running():
            bot.ask((), _RULES.answers)
    except Exception as error:  # Whatever stops this program would stop any.
        cause = error.message if isinstance(error, Rejection) else str(error)
        return f"The sandbox cannot run a program here: {cause.rstrip('.')}."
    return None
