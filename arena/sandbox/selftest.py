"""Proves, on this machine, that each restriction holds."""

import os
from collections.abc import Callable
from pathlib import Path

from arena.sandbox.errors import Died, OutOfTime, SandboxError
from arena.sandbox.job import Allowance, Job
from arena.sandbox.process import Process

_PROBE = Path(__file__).with_name("probe.py")
_ALLOWANCE = Allowance(cpu_seconds=30, wall_seconds=60, memory_bytes=1024**3, log_bytes=4096)


class UntilPassed:
    """Remembers a self-test's pass but never its failure, whose cause may go away."""

    def __init__(self, test: Callable[[], str | None]) -> None:
        self.__wrapped__ = test
        self._has_passed = False

    def __call__(self) -> str | None:
        return None if self._has_passed else self.afresh()

    def afresh(self) -> str | None:
        fault = self.__wrapped__()
        self._has_passed = fault is None
        return fault


@UntilPassed
def self_test() -> str | None:
    """Why the sandbox cannot be trusted here, or None if it can."""
    try:
        breaches = find_breaches(confined=True)
    except SandboxError as error:
        return f"The sandbox cannot run here: {error}."
    except (Died, OutOfTime) as ending:
        return f"The sandbox cannot run Python with numpy here: its test program {ending}."
    return f"The sandbox does not hold here: a program could {breaches}." if breaches else None


def find_breaches(*, confined: bool) -> str:
    """The forbidden things that the probe managed to do, as a list in words."""
    # A pipe stands in for a file that the probe may try to alter, so nothing touches the disk.
    own_file, other_end = os.pipe()
    arguments = {
        "private_file": __file__,
        "own_file": own_file,
        "memory_bytes": _ALLOWANCE.memory_bytes,
    }
    try:
        job = Job(_PROBE, arguments, descriptors=(own_file,))
        with Process(job, _ALLOWANCE, confined=confined) as probe:
            return probe.receive().decode()
    finally:
        os.close(own_file)
        os.close(other_end)
