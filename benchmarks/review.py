"""An uncached review against the plain numpy baseline's first move under golf.

python -m benchmarks.review
"""

from functools import partial
from random import Random
from statistics import median
from timeit import timeit

from benchmarks.entropy_baseline import Baseline, baseline_path, side_by_side
from solver.entropy.position import warm_up
from solver.review import review_game
from solver.words import ANSWERS, GUESSES, MAX_ATTEMPTS

RANDOM_GAMES = 200
# A review costs most when the guesses rule out little, since every position is then large.
GAMES = {
    "an ordinary win": (["flier", "share", "scare", "stare"], "stare"),
    "the weakest opener, six times": (["qajaq"] * MAX_ATTEMPTS, "store"),
    "six different weak guesses": (["qajaq", "jaffa", "jazzy", "pzazz", "abaya", "mamma"], "store"),
}


def slowest_random_game() -> tuple[list[str], str]:
    random = Random(0)
    games = []
    for answer in random.sample(ANSWERS, RANDOM_GAMES):
        misses = random.sample([word for word in GUESSES if word != answer], MAX_ATTEMPTS)
        games.append((timeit(partial(review_game, misses, answer), number=1), misses, answer))
    print(f"{RANDOM_GAMES} random losses: median {median(game[0] for game in games) * 1000:.1f} ms")
    return max(games)[1:]


def main() -> None:
    baseline = Baseline(baseline_path(__doc__), ANSWERS)
    warm_up()
    for name, game in {**GAMES, "the slowest random loss": slowest_random_game()}.items():
        limit, normal, hard = side_by_side(
            baseline.first_move,
            partial(review_game, *game),
            partial(review_game, *game, hard_mode=True),
        )
        print(
            f"{name:<30} {normal:5.1f} ms, hard mode {hard:5.1f} ms: "
            f"{max(normal, hard) / limit:.2f} of the baseline's first move ({limit:.0f} ms)"
        )


if __name__ == "__main__":
    main()
