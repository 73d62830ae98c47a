"""A ruling for a terminal or a script, as the `judge` command and the kit print it."""

import math

from arena.judge.rulings import Ruling
from solver.feedback import History
from solver.histograms import Histogram, format_histogram, mean_guesses

_BAR_CHARACTERS = 40


def as_json(ruling: Ruling, replay: History | None = None) -> dict[str, object]:
    histogram = ruling.tree and ruling.tree.histogram
    return {
        "verdict": ruling.verdict,
        "message": ruling.message,
        "histogram": histogram,
        "mean": histogram and mean_guesses(histogram),
        "game": replay and [{"word": guess, "feedback": colours} for guess, colours in replay],
        "notes": ruling.notes,
        "log": ruling.log,
        "cpu_seconds": round(ruling.cpu_seconds, 3),
        "peak_memory_bytes": ruling.peak_memory_bytes,
        "fuel": ruling.fuel,
    }


def chart(histogram: Histogram) -> str:
    scale = _BAR_CHARACTERS / max(histogram)
    # Rounded up, so that a single game still shows.
    rows = (
        f"{length:>3} {count:>5} {'#' * math.ceil(count * scale)}".rstrip()
        for length, count in enumerate(histogram, start=1)
    )
    return "\n".join([*rows, "", f"Histogram {format_histogram(histogram)}"])


def usage(ruling: Ruling) -> str:
    used = [
        ruling.cpu_seconds and f"{ruling.cpu_seconds:.2f} s of CPU time",
        ruling.peak_memory_bytes and f"{ruling.peak_memory_bytes / 1024**2:.0f} MB",
        ruling.fuel and f"{ruling.fuel:,} fuel",
    ]
    return ", ".join(map(str, filter(None, used)))
