from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_longer_words_and_practice_lists"),
    ]

    operations = [
        migrations.AddField(
            model_name="challenge",
            name="chosen",
            field=models.BooleanField(default=False, verbose_name="chosen by a player, not drawn"),
        ),
        migrations.AddField(
            model_name="practicegame",
            name="counts",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="chosen",
            field=models.BooleanField(
                db_default=False, default=False, verbose_name="chosen by an admin"
            ),
        ),
        migrations.AddField(
            model_name="puzzle",
            name="note",
            field=models.CharField(blank=True, db_default="", default="", max_length=200),
        ),
    ]
