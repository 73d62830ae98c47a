"""The folder in which a web part's processes keep their counts, each in files of its own.

Every start of a web part makes a new one. So a restart is a clean reset, and two web parts that
share `DATA_DIR` never count each other's requests. A dead process's files still count.
"""

import fcntl
import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

# The only way to tell prometheus-client where to write.
VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
# Room for the histograms of about 300 routes.
RESERVED_BYTES = 1024**2


def choose(parent: Path) -> Path:
    """The folder that was named for this process, or else a new one that its children inherit."""
    if not os.environ.get(VARIABLE):
        os.environ[VARIABLE] = str(take_new(parent))
    return Path(os.environ[VARIABLE])


def take_new(parent: Path) -> Path:
    """Locked for as long as this process or a fork of it lives. Unlocked ones are removed."""
    parent.mkdir(exist_ok=True)
    # Otherwise another start could remove the new folder before it is locked.
    turn = _lock(parent)
    try:
        for folder in parent.iterdir():
            with suppress(OSError):
                os.close(_lock(folder, fcntl.LOCK_NB))
                shutil.rmtree(folder)
        new = Path(tempfile.mkdtemp(dir=parent))
        _lock(new)
    finally:
        os.close(turn)
    return new


def reserve_room(folder: Path) -> None:
    """Claims disk space for the files that prometheus-client will map for this process.

    It would leave them sparse, and on a full disk a write to such a mapping kills the process.
    """
    for kind in ("counter", "histogram"):
        with (folder / f"{kind}_{os.getpid()}.db").open("ab") as file:
            file.write(bytes(max(RESERVED_BYTES - file.tell(), 0)))


def _lock(folder: Path, flags: int = 0) -> int:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | flags)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor
