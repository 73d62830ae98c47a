"""A guess and the game's page in German, beside English in a checkout that has no translations.

python -m benchmarks.german PATH/TO/CHECKOUT
"""

import argparse
import os
from pathlib import Path
from statistics import median

from benchmarks.against_release import HERE, side

TASKS = [f"{what} {who}" for what in ("guess", "page") for who in ("anonymous", "signed-in")]
# Two processes of the same site differ by a few percent, so each side is started several times.
STARTS, ROUNDS = 5, 40
TARGET = 1.05


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    checkout = parser.parse_args().checkout.resolve()
    if not (checkout / "manage.py").exists():
        parser.error(f"{checkout} is not a checkout of this project.")
    rounds: dict[str, list[tuple[float, float, float]]] = {task: [] for task in TASKS}
    for _ in range(STARTS):
        with side(HERE.parent, "german_tasks.py") as ours, side(checkout, "german_tasks.py") as old:
            for task in TASKS * ROUNDS:
                seconds = old(f"{task} en")[0], ours(f"{task} en")[0], ours(f"{task} de")[0]
                rounds[task].append(seconds)
    print(f"Medians of CPU time a request; load average {os.getloadavg()[0]:.1f}")
    for task, measured in rounds.items():
        before = median(row[0] for row in measured) * 1000
        english, german = (median(row[n] / row[0] for row in measured) for n in (1, 2))
        ratios = f"English {english:.2f}, German {german:.2f} (target: {TARGET})"
        print(f"{task:<16} the checkout {before:.2f} ms; {ratios}")


if __name__ == "__main__":
    main()
