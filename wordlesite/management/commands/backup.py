from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from sitekit.interrupts import INTERRUPTED_STATUS, interruptible
from wordlesite.backups.saving import save


class Command(BaseCommand):
    help = "Save the whole site to a new file. The site may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if file.exists():
            raise CommandError(f"{file} exists already. Give the name of a new file.")
        try:
            with interruptible():
                rows = save(file)
        except KeyboardInterrupt:
            raise CommandError("Interrupted.", returncode=INTERRUPTED_STATUS) from None
        except OSError as error:
            raise CommandError(f"{file} cannot be written: {error.strerror}.") from None
        except DatabaseError as error:
            raise CommandError(f"The database cannot be read: {error}") from None
        self.stdout.write(f"Saved {rows:,} rows and the secret key to {file}. Keep it private.")
