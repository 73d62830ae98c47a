"""What a write to the embedded cache costs when it is full, against when it is nearly empty.

python -m benchmarks.embedded_cache
"""

import secrets
import tempfile
from pathlib import Path
from statistics import median
from timeit import timeit

from sitekit.sqlite_cache import SQLiteCache

ROUNDS, HITS = 15, 200
BATCH = 10_000


def new_key() -> str:
    return f"rate:explorer:{secrets.token_hex(8)}:500000"


def fill(cache: SQLiteCache) -> int:
    """Add live counters until the oldest has had to go. Returns how many that took."""
    cache.set("oldest", 1)
    added = 0
    while cache.has_key("oldest"):
        cache.set_many({new_key(): 1 for _ in range(BATCH)})
        added += BATCH
    return added


def microseconds_a_hit(cache: SQLiteCache) -> float:
    def hit() -> None:
        cache.add(key := new_key(), 1)
        cache.incr(key)

    return timeit(hit, number=HITS) / HITS * 1e6


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        empty, full = (SQLiteCache(Path(folder, name), {"TIMEOUT": 3600}) for name in "ab")
        print(f"full after {fill(full):,} counters")
        rounds = [(microseconds_a_hit(empty), microseconds_a_hit(full)) for _ in range(ROUNDS)]
    when_empty, when_full = map(median, zip(*rounds, strict=True))
    print(f"empty {when_empty:.0f} µs, full {when_full:.0f} µs: {when_full / when_empty:.2f}")


if __name__ == "__main__":
    main()
