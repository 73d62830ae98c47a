"""Which programs a contest takes, in words."""

from django.template.defaultfilters import pluralize

from arena.judge import Kind, Runtime
from arena.models import Board
from arena.queue.limits import limits_on

PROGRAMS_OF = {Runtime.PYTHON: "Python programs", Runtime.WASM: "WebAssembly modules"}


def what_it_takes(board: Board) -> str:
    """Such as "Python programs of up to 1,500 bytes and 7 CPU seconds", for a contest's board."""
    contest, limits = board.contest, limits_on(board)
    assert contest is not None
    time = f"{limits.cpu_seconds:g} CPU second{pluralize(limits.cpu_seconds)}"
    by_size: dict[int, list[str]] = {}
    for runtime in contest.allowed_runtimes:
        by_size.setdefault(limits.max_bytes(Kind.PROGRAM, runtime), []).append(PROGRAMS_OF[runtime])
    sizes = [f"{' or '.join(names)} of up to {size:,} bytes" for size, names in by_size.items()]
    terms = f"{sizes[0]} and {time}" if len(sizes) == 1 else f"{' or '.join(sizes)}, with {time}"
    return terms + (f"; a module may spend {limits.max_fuel:,} fuel" if contest.max_fuel else "")
