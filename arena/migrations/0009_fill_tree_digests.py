from hashlib import sha256

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

TREES_AT_A_TIME = 50


def fill_tree_digests(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """By pages of keys: behind a pooler, `iterator()` would hold every tree at once."""
    database = schema_editor.connection.alias
    submissions = apps.get_model("arena", "Submission").objects.using(database)
    reports = apps.get_model("arena", "Report").objects.using(database)
    trees = reports.exclude(tree="").order_by("pk").values_list("pk", "tree")
    last = 0
    while page := list(trees.filter(pk__gt=last)[:TREES_AT_A_TIME]):
        for pk, tree in page:
            submissions.filter(pk=pk).update(tree_digest=sha256(tree.encode()).hexdigest())
        last = page[-1][0]


class Migration(migrations.Migration):
    dependencies = [("arena", "0008_tree_digest")]

    operations = [migrations.RunPython(fill_tree_digests, migrations.RunPython.noop)]
