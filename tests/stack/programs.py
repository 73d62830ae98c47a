"""Programs to upload to a real site."""

FIRST_CANDIDATE = """\
import wordle

def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    return candidates[0]
"""
FIRST_CANDIDATE_HISTOGRAM = [1, 56, 407, 861, 722, 210, 44, 13, 1]

# Long enough to be caught running.
SLOW = f"import time\ntime.sleep(2)\n{FIRST_CANDIDATE}"
SPINNING = "def guess(history, candidates):\n    while True:\n        pass\n"
SLEEPING = "import time\ndef guess(history, candidates):\n    time.sleep(10_000)\n"
