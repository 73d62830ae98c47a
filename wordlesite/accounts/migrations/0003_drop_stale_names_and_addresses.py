from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def keep_one_address(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    users = apps.get_model("auth", "User").objects
    # Not in SQL: SQLite lowers only A to Z.
    for pk, email in users.exclude(email="").values_list("pk", "email"):
        if email != email.lower():
            users.filter(pk=pk).update(email=email.lower())
    apps.get_model("account", "EmailAddress").objects.exclude(email=F("user__email")).delete()


def forget_deleted_accounts(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    names = set(apps.get_model("auth", "User").objects.values_list("username", flat=True))
    entries = apps.get_model("admin", "LogEntry").objects
    for entry in entries.filter(content_type__model__in=["user", "player", "game"]):
        name = entry.object_repr.partition(" on puzzle ")[0]
        if (
            name not in names
            and not name.startswith("Anonymous ")
            and not _has_account(apps, entry)
        ):
            entries.filter(pk=entry.pk).update(object_repr="(of a deleted account)")


def _has_account(apps: Apps, entry: Any) -> bool:
    """The name may be gone only because the account was renamed."""
    kind = entry.content_type
    to_account = {"user": "pk", "player": "user", "game": "player__user"}[kind.model]
    rows = apps.get_model(kind.app_label, kind.model).objects.filter(pk=entry.object_id)
    return bool(rows.filter(**{f"{to_account}__isnull": False}).exists())


class Migration(migrations.Migration):
    dependencies = [
        ("account", "0009_emailaddress_unique_primary_email"),
        ("accounts", "0002_apitoken_last_used_at"),
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("games", "0001_initial"),
    ]
    operations = [
        migrations.RunPython(keep_one_address, migrations.RunPython.noop),
        migrations.RunPython(forget_deleted_accounts, migrations.RunPython.noop),
    ]
