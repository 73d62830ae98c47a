"""A command's `--out`, checked before the slow work that it would otherwise waste."""

import os
from pathlib import Path

from django.core.management.base import CommandError


def check_writable(path: Path) -> None:
    if path.exists():
        writable = not path.is_dir() and os.access(path, os.W_OK)
    else:
        writable = path.parent.is_dir() and os.access(path.parent, os.W_OK)
    if not writable:
        raise CommandError(f"Cannot write {path}: name a file in a folder that you can write.")
