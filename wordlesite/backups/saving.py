"""Every row of every table, as of one moment, while the site goes on running."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.models import Model

from wordlesite.backups import files, schema

BATCH_ROWS = 2000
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
        key, size = fields.index(model._meta.pk.attname), _batch_size(model)
        rest = rows = model._base_manager.order_by("pk").values_list(*fields)
        # A query for each batch: a cursor kept open would not pass through a pooler.
        while batch := list(rest[:size]):
            yield files.Batch(label, fields, batch)
            rest = rows.filter(pk__gt=batch[-1][key])


def _batch_size(model: type[Model]) -> int:
    """A batch is held in memory several times over, so the larger the rows, the fewer."""
    kinds = {field.get_internal_type() for field in model._meta.concrete_fields}
    return 1 if "BinaryField" in kinds else 50 if "TextField" in kinds else BATCH_ROWS
