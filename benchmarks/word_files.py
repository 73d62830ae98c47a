"""The peak memory of reading a word file, above that of the same process at rest."""

import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import psutil

from solver.wordlist import ORIGINAL
from wordlists.files import MAX_FILE_BYTES, BadWordFile, read_path, read_words

TARGET_MEGABYTES = 100
DEBIANS_LARGEST = Path("/usr/share/dict/polish")


def shapes() -> dict[str, tuple[str, Iterator[str], str]]:
    """Each file's start, the pieces that fill it, and its end."""
    words = ORIGINAL.guesses
    longer = [word + ending for word in words for ending in ("", "ed", "ing", "ość")]
    return {
        "a letter to a line": ("", cycle(["a\n"]), ""),
        "a dictionary": ("", (f"{word}\n" for word in cycle(longer)), ""),
        "a table with notes": ("", (f'{word},3,"a, b"\n' for word in cycle(longer)), ""),
        "JSON records on one line": ("[", (json.dumps({"w": w}) + "," for w in cycle(longer)), "]"),
        "very long lines": ("", cycle(["ość żyć " * 10_000 + "\n"]), ""),
    }


def read(path: Path) -> None:
    """As an upload, held in memory, if it is small enough to be one."""
    idle, start = psutil.Process().memory_info().rss, time.process_time()
    try:
        is_upload = path.stat().st_size <= MAX_FILE_BYTES
        reading = read_words(path.read_bytes()) if is_upload else read_path(path)
        outcome = f"{len(reading.words):,} words"
    except BadWordFile:
        outcome = "refused"
    above = (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 - idle) / 1e6
    seconds, share = time.process_time() - start, above / TARGET_MEGABYTES
    print(
        f"{path.name}: {outcome}, {above:.0f} MB ({share:.2f} of the target), {seconds:.0f} s CPU"
    )


def write(path: Path, start: str, pieces: Iterator[str], end: str) -> None:
    with path.open("wb") as file:
        size = file.write(start.encode()) + len(end)
        for piece in map(str.encode, pieces):
            if (size := size + len(piece)) > MAX_FILE_BYTES:
                break
            file.write(piece)
        file.write(end.encode())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in shapes().items():
            write(Path(folder, name), *shape)
        for path in (*sorted(Path(folder).iterdir()), *filter(Path.exists, [DEBIANS_LARGEST])):
            subprocess.run([sys.executable, "-m", "benchmarks.word_files", path], check=True)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        read(Path(sys.argv[1]))
    else:
        main()
