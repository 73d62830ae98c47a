"""Every row of every table, as of one moment, while the site goes on running."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection

from wordlesite.backups import files, schema

BATCH_ROWS = 200
# `atomic` would take SQLite's write lock, and let PostgreSQL show later commits.
_BEGIN_SNAPSHOT = {
    "sqlite": "BEGIN DEFERRED",
    "postgresql": "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY",
}


def save(path: Path) -> int:
    """The number of rows saved."""
    with _snapshot():
        migrations = schema.applied_migrations()
        if not migrations:
            raise CommandError("This database holds no site. Check DATA_DIR and DATABASE_URL.")
        if unknown := schema.unknown_among(migrations):
            raise CommandError(f"A later version made this database ({unknown[0]}). Use that one.")
        return files.write(path, files.Header(migrations, settings.SECRET_KEY), _batches())


@contextmanager
def _snapshot() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute(_BEGIN_SNAPSHOT[connection.vendor])
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _batches() -> Iterator[files.Batch]:
    for label, model in sorted(schema.stored_models().items()):
        fields = [field.attname for field in model._meta.concrete_fields]
        rows = model._base_manager.order_by("pk").values_list(*fields).iterator(BATCH_ROWS)
        while batch := list(islice(rows, BATCH_ROWS)):
            yield files.Batch(label, fields, batch)
