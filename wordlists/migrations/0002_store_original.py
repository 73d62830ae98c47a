from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from wordlists.apps import store_original


def store(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    store_original(schema_editor.connection.alias, apps)


class Migration(migrations.Migration):
    dependencies = [("wordlists", "0001_initial")]
    operations = [migrations.RunPython(store, migrations.RunPython.noop)]
