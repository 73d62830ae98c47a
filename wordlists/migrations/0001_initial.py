import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="StoredList",
            fields=[
                (
                    "key",
                    models.CharField(
                        editable=False, max_length=16, primary_key=True, serialize=False
                    ),
                ),
                ("name", models.SlugField(max_length=40, unique=True)),
                ("answer_count", models.PositiveIntegerField(verbose_name="answers")),
                ("guess_count", models.PositiveIntegerField(verbose_name="guesses")),
                ("alphabet", models.CharField(max_length=64)),
                ("notes", models.JSONField(blank=True, default=list)),
            ],
            options={
                "verbose_name": "word list",
                "ordering": ["name"],
                "default_permissions": ["add", "delete", "view"],
            },
        ),
        migrations.CreateModel(
            name="StoredWords",
            fields=[
                (
                    "word_list",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="wordlists.storedlist",
                    ),
                ),
                ("answers", models.TextField()),
                ("further_guesses", models.TextField(blank=True)),
                ("keyboard", models.TextField(blank=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
