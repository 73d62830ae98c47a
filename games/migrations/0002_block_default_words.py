from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# Offensive, or too obscure or regional to be a fair word of the day.
WORDS = ("agora", "fibre", "gipsy", "gypsy", "lynch", "pupal", "slave", "wench")


def block(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    blocked_word = apps.get_model("games", "BlockedWord")
    blocked_word.objects.using(schema_editor.connection.alias).bulk_create(
        [blocked_word(word=word) for word in WORDS], ignore_conflicts=True
    )


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(block, migrations.RunPython.noop)]
