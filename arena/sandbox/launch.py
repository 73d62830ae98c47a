"""Starts the launcher in a fresh interpreter, and writes the orders that it will follow."""

import marshal
import math
import os
import platform
import resource
import subprocess
import sys
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from arena.sandbox import landlock, seccomp
from arena.sandbox.errors import SandboxError
from arena.sandbox.job import ENVIRONMENT, Allowance, Job
from arena.sandbox.pipes import ChildEnds
from arena.sandbox.readable import STANDARD_LIBRARY, runtime_paths

_LAUNCHER = Path(__file__).with_name("launcher.py")
# No site-packages, no script folder on the path, no bytecode written, no buffered output.
# Isolated mode (-I) would ignore PYTHONHASHSEED.
_FLAGS = ("-S", "-P", "-B", "-u", "-X", "utf8")
_MAX_OPEN_FILES = 64


def launch(
    job: Job, allowance: Allowance, ends: ChildEnds, *, confined: bool
) -> tuple[subprocess.Popen[bytes], bytes]:
    """The child, and the first message to send it."""
    try:
        with ExitStack() as stack:
            confinement = _confinement(job, stack) if confined else ()
            orders = _orders(job, allowance, confinement)
            child = subprocess.Popen(
                [sys.executable, *_FLAGS, _LAUNCHER, str(ends.incoming), str(ends.outgoing)],
                stdin=subprocess.DEVNULL,
                stdout=ends.log,
                stderr=ends.log,
                pass_fds=(ends.incoming, ends.outgoing, *job.descriptors, *confinement[:1]),
                cwd=job.working_folder,
                env=ENVIRONMENT,
                # Ctrl+C must reach the parent alone, or it would look like the program's crash.
                start_new_session=True,
            )
    except OSError as error:
        raise SandboxError(f"a process could not be started ({error.strerror})") from error
    return child, orders


def _confinement(job: Job, stack: ExitStack) -> tuple[int, bytes]:
    if sys.platform != "linux":
        raise SandboxError(f"it needs Linux, and this is {platform.system()}")
    seccomp_filter = seccomp.filter_for(platform.machine())
    code = job.entry.parent if job.entry.name == "__init__.py" else job.entry
    readable = [*runtime_paths(), str(code), *map(str, job.readable)]
    readable += (str(Path(entry).parent) for entry in _entries_of(job.packages).values())
    return stack.enter_context(landlock.ruleset(readable)), seccomp_filter


def _orders(job: Job, allowance: Allowance, confinement: tuple[object, ...]) -> bytes:
    return marshal.dumps(
        {
            "parent": os.getpid(),
            "standard_library": str(STANDARD_LIBRARY),
            "modules": {**_entries_of(("numpy", *job.packages)), "_job": str(job.entry)},
            "limits": _limits(allowance),
            "confinement": confinement,
            "arguments": dict(job.arguments),
        }
    )


def _entries_of(packages: tuple[str, ...]) -> dict[str, str]:
    """The file that each package is imported from.

    One that is not installed is left out, so the job's own import of it fails.
    """
    return {name: spec.origin for name in packages if (spec := find_spec(name)) and spec.origin}


def _limits(allowance: Allowance) -> dict[int, tuple[int, int]]:
    # The parent enforces the CPU limit. The kernel's limit is a backstop, a second or two later.
    cpu_seconds = math.ceil(allowance.cpu_seconds)
    limits = {
        resource.RLIMIT_CPU: (cpu_seconds + 1, cpu_seconds + 2),
        resource.RLIMIT_CORE: (0, 0),
        resource.RLIMIT_FSIZE: (0, 0),
        resource.RLIMIT_NOFILE: (_MAX_OPEN_FILES, _MAX_OPEN_FILES),
    }
    if sys.platform == "linux":  # macOS refuses this limit.
        limits[resource.RLIMIT_AS] = (allowance.memory_bytes, allowance.memory_bytes)
    return limits
