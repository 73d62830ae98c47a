from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError
from tqdm import tqdm

from wordlesite.backups.files import read_header
from wordlesite.backups.restoring import restore
from wordlesite.environment import text


class Command(BaseCommand):
    help = "Fill an unused database, of either kind, from a backup. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        header = read_header(file)
        size = file.stat().st_size
        try:
            # The bar goes to standard error, and only if that is a terminal.
            with tqdm(total=size, unit="B", unit_scale=True, leave=False, disable=None) as bar:
                rows = restore(file, header, lambda done: bar.update(done - bar.n))
        except DatabaseError as error:
            raise CommandError(f"The database refused the backup: {error}") from None
        self.stdout.write(f"Restored {rows:,} rows.")
        if header.secret_key != settings.SECRET_KEY:
            self._bring_back(header.secret_key)

    def _bring_back(self, secret_key: str) -> None:
        stored = settings.DATA_DIR / "secret_key"
        stored.touch(mode=0o600)
        stored.write_text(secret_key)
        if text("SECRET_KEY"):
            self.stderr.write(
                "SECRET_KEY is not the key that the site had, so people would lose their sign-ins "
                f"and anonymous games. Set it to the text of {stored}."
            )
