from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordlists", "0004_take_over_blocked_words"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedlist",
            name="length",
            field=models.PositiveSmallIntegerField(default=5, verbose_name="letters in a word"),
        ),
        migrations.AddField(
            model_name="storedwords",
            name="final_forms",
            field=models.TextField(blank=True),
        ),
        migrations.AlterField(
            model_name="blockedword",
            name="word",
            field=models.CharField(max_length=8),
        ),
        migrations.AlterField(
            model_name="storedlist",
            name="alphabet",
            field=models.CharField(max_length=127),
        ),
    ]
