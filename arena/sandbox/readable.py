"""The files that Python and numpy need, listed so narrowly that nothing else comes with them.

A grant covers everything beneath a folder. The project and its data may lie in site-packages,
which may lie in the standard library, which may lie among the system's libraries. So none of
those three is granted whole.
"""

import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))
NUMPY = Path(np.__file__).parent

_INSTALL_FOLDERS = {"site-packages", "dist-packages"}
_SHARED_LIBRARY = re.compile(r"\.so(\.\d+)*$")


def runtime_paths() -> Iterator[str]:
    """Listed afresh for each run, since an upgrade may replace libraries under a worker."""
    yield from ("/etc/ld.so.cache", "/dev/urandom", str(NUMPY), f"{NUMPY}.libs")
    yield sysconfig.get_config_var("DESTSHARED") or str(STANDARD_LIBRARY / "lib-dynload")
    yield from (
        entry.path for entry in _entries(STANDARD_LIBRARY) if entry.name not in _INSTALL_FOLDERS
    )
    for folder in _library_folders():
        yield from (
            entry.path
            for entry in _entries(folder)
            if _SHARED_LIBRARY.search(entry.name) and entry.is_file()
        )


@cache
def _library_folders() -> frozenset[Path]:
    """Where this process found its own shared libraries, whatever the distribution's layout."""
    mapped = re.findall(r" (/.*)", Path("/proc/self/maps").read_text(errors="replace"))
    folders = {Path(path).parent for path in mapped if _SHARED_LIBRARY.search(path)}
    folders.add(Path(sys.base_prefix, "lib").resolve())
    return frozenset(folder for folder in folders if _INSTALL_FOLDERS.isdisjoint(folder.parts))


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    return list(os.scandir(folder)) if folder.is_dir() else []
