"""The verdict for each failure that the harness reports, in the sandbox and in the kit alike."""

from arena.judge import harness
from arena.judge.rulings import Rejection, Verdict


def rejection_for(tag: str, text: str, moment: str) -> Rejection:
    """Running out of memory is left to the caller, who knows what the limit was."""
    if tag == harness.INVALID:
        return Rejection(Verdict.INVALID_FILE, text)
    if tag == harness.NOT_A_WORD:
        message = f"Illegal guess {moment}: the program returned {text}."
        return Rejection(Verdict.ILLEGAL_GUESS, message)
    return Rejection(Verdict.CRASHED, f"The program crashed {moment}.\n\n{text}")
