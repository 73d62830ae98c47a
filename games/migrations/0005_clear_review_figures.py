from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def clear(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """They came from a bot that did not know the turn. The statistics page works them out again."""
    games = apps.get_model("games", "Game").objects.using(schema_editor.connection.alias)
    games.filter(choice__isnull=False).update(choice=None, luck=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_give_leagues_a_member_as_owner")]
    operations = [migrations.RunPython(clear, clear)]
