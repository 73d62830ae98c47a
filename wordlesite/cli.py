"""The entry point behind both `manage.py` and the installed `wordlesite` command."""

import gc
import os
import platform
import sys
from io import TextIOWrapper

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from wordlesite.platforms import obstacle_to_running

# At Python's default of 700, searching for cycles slows every command's imports.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    if obstacle := obstacle_to_running(platform.system()):
        sys.exit(obstacle)
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    if isinstance(sys.stdout, TextIOWrapper):
        # A letter that the terminal lacks must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordlesite.settings")
    try:
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"Check the settings: {error}")
    finally:
        gc.freeze()  # Nor need Python search them on its way out.
