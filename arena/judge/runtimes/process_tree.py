"""A local command's processes, as Linux lists them. Elsewhere the list is empty."""

import os
import signal
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple


class _Listed(NamedTuple):
    parent: int
    session: int
    cpu_ticks: int  # With those of the children that it has waited for.


def cpu_seconds_of(leader: int) -> float | None:
    family = _family_of(leader)
    return (
        sum(each.cpu_ticks for each in family.values()) / os.sysconf("SC_CLK_TCK")
        if family
        else None
    )


def kill_all_of(leader: int) -> None:
    for pid in (*_family_of(leader), -leader):
        with suppress(ProcessLookupError, PermissionError):
            os.kill(pid, signal.SIGKILL)


def _family_of(leader: int) -> dict[int, _Listed]:
    """The processes in the leader's session, and their descendants in any other session."""
    everyone = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError, IndexError):
            fields = path.read_bytes().rpartition(b")")[2].split()
            ticks = sum(map(int, fields[11:15]))
            everyone[int(path.parent.name)] = _Listed(int(fields[1]), int(fields[3]), ticks)
    family = {pid: each for pid, each in everyone.items() if each.session == leader}
    while more := {
        pid: each for pid, each in everyone.items() if each.parent in family and pid not in family
    }:
        family |= more
    return family
