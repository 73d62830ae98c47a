from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from typing import Any

from django.conf import settings
from django.conf.locale import LANG_INFO
from django.core.management import BaseCommand, CommandError, call_command
from django.utils.translation import to_language, to_locale

from sitekit.languages import ENGLISH

# The folders that hold what a player reads. The arena stays in English.
SOURCES = {"games", "sitekit", "solver", "static", "templates", "wordlesite", "wordlists"}


class Command(BaseCommand):
    help = "Bring the translations up to date with the code, and compile them. Needs gettext."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--add", metavar="LANGUAGE", help="start a language, such as fr or pt-br"
        )

    def handle(self, *args: Any, add: str | None, verbosity: int, **options: Any) -> None:
        folder = Path(settings.LOCALE_PATHS[0])
        if not (folder.parent / "manage.py").exists():
            raise CommandError("Translations are made in a checkout of the source.")
        locales = sorted({path.parts[-3] for path in folder.glob("*/LC_MESSAGES/django.po")})
        if add and (new := _new_locale(add)) not in locales:
            locales.append(new)
        others = [path.name for path in folder.parent.iterdir() if path.name not in SOURCES]
        others.remove(folder.name)
        with chdir(folder.parent):
            for domain in ("django", "djangojs"):
                call_command(
                    "makemessages",
                    domain=domain,
                    locale=locales,
                    ignore_patterns=others,
                    add_location="file",
                    no_obsolete=True,
                    no_wrap=True,
                    verbosity=verbosity - 1,
                )
            call_command(
                "compilemessages", locale=locales, ignore_patterns=others, verbosity=verbosity - 1
            )
        if verbosity:
            self.stdout.write(f"Up to date: {', '.join(str(folder / name) for name in locales)}")


def _new_locale(tag: str) -> str:
    code = to_language(tag)
    if code == ENGLISH:
        raise CommandError("English needs no translation.")
    if "name_local" not in LANG_INFO.get(code, {}):
        raise CommandError(f"Django has no dates and numbers for {tag!r}. Try a code such as fr.")
    return to_locale(code)
