from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def name_the_runtime(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    submissions = apps.get_model("arena", "Submission").objects
    submissions.using(schema_editor.connection.alias).filter(kind="program").update(
        runtime="python"
    )


class Migration(migrations.Migration):
    dependencies = [("arena", "0010_runtimes")]

    operations = [migrations.RunPython(name_the_runtime, migrations.RunPython.noop)]
