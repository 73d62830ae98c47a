from django.db import migrations, models

from wordlists.models import BlockedWordKey

BLOCKED_WORD = migrations.CreateModel(
    name="BlockedWord",
    fields=[
        ("key", BlockedWordKey(editable=False, max_length=32, primary_key=True, serialize=False)),
        ("word", models.CharField(max_length=5)),
        (
            "word_list",
            models.ForeignKey(
                default="original",
                on_delete=models.CASCADE,
                related_name="blocked_words",
                to="wordlists.storedlist",
            ),
        ),
    ],
    options={
        "db_table": "games_blockedword",
        "default_permissions": (),
        "ordering": ["word"],
        "constraints": [
            models.UniqueConstraint(fields=("word_list", "word"), name="a_list_blocks_a_word_once")
        ],
    },
)


class Migration(migrations.Migration):
    """The table is the one that the daily game's migrations made, so the database is untouched."""

    dependencies = [("wordlists", "0003_unlisted"), ("games", "0012_make_league_names_visible")]

    operations = [migrations.SeparateDatabaseAndState(state_operations=[BLOCKED_WORD])]
