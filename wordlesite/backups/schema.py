"""The tables as the database has them now, which after an upgrade is not as the code has them."""

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.models import Model


def applied_migrations() -> list[tuple[str, str]]:
    return sorted(MigrationLoader(connection).applied_migrations)


def unknown_among(migrations: list[tuple[str, str]]) -> list[str]:
    known = MigrationLoader(None).graph.nodes
    return [".".join(migration) for migration in migrations if migration not in known]


def stored_models() -> dict[str, type[Model]]:
    loader = MigrationLoader(connection)
    applied = [migration for migration in loader.applied_migrations if migration in loader.graph]
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    return {
        model._meta.label: model
        for model in models
        if model._meta.managed and not model._meta.proxy
    }
