"""Where today's replies differ from a release's. They may say more, but nothing else."""

import re

import pytest

NUMBER = re.compile(r"[+\N{MINUS SIGN}]?\d+(?:[.,]\d+)*")


def differences(then, now, place=""):
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            if name not in now:
                yield f"{place}/{name} is gone"
            elif name == "page rows":
                yield from _missing_rows(value, now[name], place)
            else:
                yield from differences(value, now[name], f"{place}/{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place}/{index}")
    elif now != (pytest.approx(then) if isinstance(then, float) else then):
        yield f"{place} was {then!r} and is {now!r}"


def _missing_rows(then, now, place):
    """A page may be reworded, and gain rows and columns. Its numbers stay, in their order."""
    for row in then:
        found = next((index for index, other in enumerate(now) if _has_numbers(other, row)), None)
        if found is None:
            yield f"{place} has lost the row {row!r}"
        else:
            now = now[found + 1 :]


def _has_numbers(row, released_row):
    numbers = iter(NUMBER.findall(row))
    return all(number in numbers for number in NUMBER.findall(released_row))
