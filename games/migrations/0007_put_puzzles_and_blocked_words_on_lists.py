from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from games.models.puzzles import BlockedWordKey


def copy_words(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    blocked = apps.get_model("games", "BlockedWord").objects
    blocked.using(schema_editor.connection.alias).update(word=models.F("key"))


class Migration(migrations.Migration):
    dependencies = [("games", "0006_roll_up_runs_of_days"), ("wordlists", "0002_store_original")]
    operations = [
        migrations.RenameField("blockedword", "word", "key"),
        migrations.AlterField(
            "blockedword",
            "key",
            BlockedWordKey(editable=False, max_length=32, primary_key=True, serialize=False),
        ),
        migrations.AddField(
            "blockedword",
            "word",
            models.CharField(default="", max_length=5),
            preserve_default=False,
        ),
        migrations.RunPython(copy_words, migrations.RunPython.noop),
        migrations.AddField(
            "blockedword",
            "word_list",
            models.ForeignKey(
                default="original",
                on_delete=models.CASCADE,
                related_name="blocked_words",
                to="wordlists.storedlist",
            ),
        ),
        migrations.AddConstraint(
            "blockedword",
            models.UniqueConstraint(fields=("word_list", "word"), name="a_list_blocks_a_word_once"),
        ),
        migrations.AddField(
            "puzzle",
            "word_list",
            models.ForeignKey(
                db_default="original",
                default="original",
                on_delete=models.PROTECT,
                related_name="puzzles",
                to="wordlists.storedlist",
            ),
        ),
    ]
