"""The entry point behind both `manage.py` and the installed `wordlesite` command."""

import os
import platform
import sys
from io import TextIOWrapper

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from sitekit.garbage import rare_collections
from wordlesite.platforms import obstacle_to_running


@rare_collections()
def main() -> None:
    if obstacle := obstacle_to_running(platform.system()):
        sys.exit(obstacle)
    if isinstance(sys.stdout, TextIOWrapper):
        # A letter that the terminal lacks must not fail a command that has done its work.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wordlesite.settings")
    try:
        execute_from_command_line(sys.argv)
    except ImproperlyConfigured as error:
        sys.exit(f"Check the settings: {error}")
