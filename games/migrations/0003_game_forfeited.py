from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_block_default_words"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="forfeited",
            field=models.BooleanField(
                db_default=False,
                default=False,
                help_text="A game played signed out took its place, so leaderboards see it as unfinished.",
            ),
        ),
    ]
