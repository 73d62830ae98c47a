"""A job's child process: the question on standard input, and one answer a line on the output."""

import json
import pkgutil
import resource
import sys
from contextlib import redirect_stdout
from typing import Any

from arena.queue.jobs.memory import exit_before_using
from arena.sandbox.launcher import die_with, lower_limits
from sitekit.garbage import rare_collections


@rare_collections()
def main(work: str, cpu_seconds: int, worker: int, memory_bytes: int = 0) -> None:
    if sys.platform == "linux":
        die_with(worker)
    # The kernel's signal stops compiled code too, which no exception would.
    lower_limits(
        {resource.RLIMIT_CPU: (cpu_seconds, cpu_seconds + 1), resource.RLIMIT_CORE: (0, 0)}
    )
    if memory_bytes:
        exit_before_using(memory_bytes)
    answers = sys.stdout

    def answer(value: Any) -> None:
        print(json.dumps(value), file=answers, flush=True)

    with redirect_stdout(sys.stderr):
        pkgutil.resolve_name(work)(json.load(sys.stdin), answer)


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
