from collections.abc import Callable

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def put_submissions_on_boards(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    database = schema_editor.connection.alias
    for name in ("golf", "classic"):
        apps.get_model("arena", "Board").objects.using(database).get_or_create(
            name=name, defaults={"word_list_id": "original", "rulebook": name}
        )
    apps.get_model("arena", "Submission").objects.using(database).update(board=F("rulebook"))


def rank_keys_of(digits: int) -> Callable[[Apps, BaseDatabaseSchemaEditor], None]:
    def rewrite(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
        database = schema_editor.connection.alias
        submissions = apps.get_model("arena", "Submission").objects.using(database)
        ranked = list(submissions.exclude(rank_key="").only("histogram"))
        for entry in ranked:
            numbers = (len(entry.histogram), *reversed(entry.histogram))
            entry.rank_key = "".join(f"{number:0{digits}}" for number in numbers)
        submissions.bulk_update(ranked, ["rank_key"], batch_size=200)

    return rewrite


class Migration(migrations.Migration):
    """Apart from its neighbours: PostgreSQL alters no table that has foreign keys yet to check."""

    dependencies = [("arena", "0003_boards_and_jobs"), ("wordlists", "0002_store_original")]

    operations = [
        migrations.RunPython(put_submissions_on_boards, migrations.RunPython.noop),
        migrations.RunPython(rank_keys_of(digits=6), rank_keys_of(digits=4)),
    ]
