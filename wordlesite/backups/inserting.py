"""Rows into a table, by each database's quickest way. `bulk_create` would restamp `auto_now`."""

from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

from wordlesite.backups.files import Batch

# Fields whose JSON values any database takes without conversion.
_PLAIN = ("AutoField", "BooleanField", "CharField", "FloatField", "IntegerField", "TextField")
# COPY reads these from the text that the backup has.
_PLAIN_TO_POSTGRES = (*_PLAIN, "DateField", "DateTimeField", "UUIDField")


def insert(model: type[Model], batch: Batch) -> int:
    # The connection itself, not `django.db.connection`: that proxy is slow when used for each
    # value.
    database = connections[DEFAULT_DB_ALIAS]
    by_name = {field.attname: field for field in model._meta.concrete_fields}
    fields = [by_name[name] for name in batch.fields]
    columns = zip(fields, zip(*batch.rows, strict=True), strict=True)
    rows = zip(*(_prepared(field, values, database) for field, values in columns), strict=True)
    quote = database.ops.quote_name
    names = ", ".join(quote(str(field.column)) for field in fields)
    target = f"{quote(model._meta.db_table)} ({names})"
    with database.cursor() as cursor, database.wrap_database_errors:
        if database.vendor == "postgresql":
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        else:
            places = ", ".join(["%s"] * len(fields))
            cursor.executemany(f"INSERT INTO {target} VALUES ({places})", list(rows))
    return len(batch.rows)


def _prepared(
    field: "Field[Any, Any]", values: Sequence[Any], database: BaseDatabaseWrapper
) -> Sequence[Any]:
    while field.is_relation:
        field = field.target_field  # type: ignore[attr-defined]
    plain = _PLAIN_TO_POSTGRES if database.vendor == "postgresql" else _PLAIN
    if field.get_internal_type().endswith(plain):
        return values
    return [field.get_db_prep_save(field.to_python(value), database) for value in values]
