"""What to run, and how much it may use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

# All that a job finds in its environment: sets keep one order, and numpy keeps to one thread.
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


@dataclass(frozen=True, slots=True)
class Job:
    """A module, or a package's `__init__.py`, that defines `main(channel, **arguments)`.

    It is imported only once the process is confined. `channel.receive()` and `channel.send()`
    carry bytes. The arguments are any values that `marshal` can write.
    """

    entry: Path
    arguments: Mapping[str, object] = field(default_factory=dict)
    working_folder: Path = Path("/")
    readable: tuple[Path, ...] = ()
    descriptors: tuple[int, ...] = ()
    packages: tuple[str, ...] = ()  # Installed ones that it may import, besides numpy.


@dataclass(frozen=True, slots=True)
class Allowance:
    cpu_seconds: float
    wall_seconds: float
    memory_bytes: int
    log_bytes: int
