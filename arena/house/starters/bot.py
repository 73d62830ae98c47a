"""Plays the first word that still fits."""

import wordle


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    # history has (guess, feedback) pairs, and candidates has the answers that fit them.
    return candidates[0]


if __name__ == "__main__":
    print(f"There are {len(wordle.ANSWERS)} answers. To play them: python judge.py bot.py")
