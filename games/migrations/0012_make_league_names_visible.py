import re

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from sitekit.names import visible_name

DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def mend_names(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Only names that show nothing or turn the text around them are touched."""
    leagues = apps.get_model("games", "League").objects.using(schema_editor.connection.alias)
    for key, name in list(leagues.values_list("pk", "name")):
        visible = visible_name(name, len(name))
        if not visible or DIRECTION_CONTROLS.search(name):
            leagues.filter(pk=key).update(name=visible or f"League {key}")


class Migration(migrations.Migration):
    dependencies = [("games", "0011_store_rosters_and_pause_webhooks")]

    operations = [migrations.RunPython(mend_names, migrations.RunPython.noop)]
