"""A guess and the game's page in German, beside English in a checkout that has no translations.

python -m benchmarks.german PATH/TO/CHECKOUT
"""

import argparse
import os
from collections import defaultdict
from itertools import product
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
    pairs: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    for _ in range(STARTS):
        with side(HERE.parent, "german_tasks.py") as ours, side(checkout, "german_tasks.py") as old:
            # Strictly in turn, since a side's second go would find the processor's caches warm.
            for task, language in product(TASKS * ROUNDS, ("en", "de")):
                pairs[task, language].append((old(f"{task} en")[0], ours(f"{task} {language}")[0]))
    print(f"Medians of CPU time a request; load average {os.getloadavg()[0]:.1f}")
    for (task, language), measured in pairs.items():
        before = median(theirs for theirs, _ in measured) * 1000
        ratio = median(today / theirs for theirs, today in measured)
        print(f"{task:<16} {language} {ratio:.2f} times {before:.2f} ms (target: {TARGET})")


if __name__ == "__main__":
    main()
