"""The entropy strategy against a plain numpy baseline: the first move, and all 2315 games.

python -m benchmarks.entropy
"""

from collections.abc import Sequence

from benchmarks.entropy_baseline import Baseline, baseline_path, side_by_side
from solver.entropy.lexicon import Lexicon
from solver.entropy.position import Position, warm_up
from solver.histograms import format_histogram
from solver.words import ANSWERS, GUESSES, is_answer

# Ties go to the first guess in the list, so its order shows in the histogram.
GUESS_LISTS: dict[str, Sequence[str]] = {
    "golf": ANSWERS,
    "classic": GUESSES,
    "classic, answers listed first": sorted(GUESSES, key=lambda word: not is_answer(word)),
}


def race(name: str, baseline: Baseline, lexicon: Lexicon) -> None:
    # A new position for every run, since a position remembers its histogram.
    def first_move() -> str:
        return next(Position.start(lexicon).ranked_guesses())

    def all_games() -> Sequence[int]:
        return Position.start(lexicon).histogram

    if (first_move(), all_games()) != (baseline.first_move(), baseline.all_games()):
        raise SystemExit(f"{name}: the two disagree")
    print(f"{name}: both open with {first_move().upper()} for {format_histogram(all_games())}")
    for task, theirs, ours in (
        ("first move", baseline.first_move, first_move),
        ("all games", baseline.all_games, all_games),
    ):
        slow, fast = side_by_side(theirs, ours)
        print(f"  {task:<10} {slow:8.1f} ms baseline {fast:7.2f} ms ours {slow / fast:6.0f} times")


def main() -> None:
    path = baseline_path(__doc__)
    warm_up()
    for name, guesses in GUESS_LISTS.items():
        race(name, Baseline(path, guesses), Lexicon.of(guesses, ANSWERS))


if __name__ == "__main__":
    main()
