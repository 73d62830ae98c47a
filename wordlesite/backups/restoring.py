"""A backup into a database that nobody has used."""

from collections.abc import Callable, Iterable
from pathlib import Path

from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor

from wordlesite.backups import files, schema
from wordlesite.backups.inserting import insert

# A database with no rows of these models counts as unused, and may be restored into.
_PEOPLES_MODELS = (
    "auth.User",
    "games.Game",
    "games.PracticeGame",
    "games.KeptGame",
    "games.BroughtRecord",
)


def restore(
    path: Path, header: files.Header, on_progress: Callable[[int], object] = lambda _: None
) -> int:
    """The number of rows restored. An older version's backup is migrated once it is in.

    `on_progress` is told how many bytes of the file have been read.
    """
    _require_unused_database()
    _migrate_to(header.migrations)
    models = schema.stored_models()
    with transaction.atomic():
        tables = [model._meta.db_table for model in models.values()]
        _execute(connection.ops.sql_flush(no_style(), tables))
        batches = files.read_batches(path, on_progress)
        rows = sum(insert(models[batch.model], batch) for batch in batches)
        _execute(connection.ops.sequence_reset_sql(no_style(), list(models.values())))
    call_command("migrate", interactive=False, verbosity=0)
    if connection.vendor == "postgresql":
        _execute(["ANALYZE"])
    return rows


def _require_unused_database() -> None:
    models = schema.stored_models()
    if any(models[label]._base_manager.exists() for label in _PEOPLES_MODELS if label in models):
        raise CommandError(
            "This database has accounts or games, and is left as it is. "
            "Restore into a new DATA_DIR or a new database."
        )


def _migrate_to(migrations: list[tuple[str, str]]) -> None:
    if unknown := schema.unknown_among(migrations):
        raise CommandError(f"A later version made this backup ({unknown[0]}). Upgrade first.")
    applied = set(schema.applied_migrations())
    if not applied.issubset(migrations):
        raise CommandError("This database has later tables than the backup. Use a new, empty one.")
    # Build the plan here: given all these as targets, Django would migrate an app back to its
    # earlier ones.
    executor = MigrationExecutor(connection)
    to_latest = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in to_latest if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(migrations, plan)


def _execute(statements: Iterable[str]) -> None:
    with connection.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
