import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0009_practice_games"),
    ]

    operations = [
        migrations.CreateModel(
            name="CrowdDay",
            fields=[
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="crowd",
                        serialize=False,
                        to="games.puzzle",
                    ),
                ),
                ("changes", models.PositiveBigIntegerField(default=0)),
                ("changes_seen", models.PositiveBigIntegerField(null=True)),
                ("played_seen", models.PositiveIntegerField(null=True)),
                ("steps", models.PositiveBigIntegerField(default=0)),
                ("choice", models.FloatField(default=0)),
                ("luck", models.FloatField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="CrowdGame",
            fields=[
                ("game_id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("guesses", models.TextField()),
                ("hard_mode", models.BooleanField()),
                (
                    "day",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entered",
                        to="games.crowdday",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CrowdPosition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("guesses", models.TextField(blank=True)),
                ("earlier", models.TextField(blank=True)),
                ("games", models.PositiveIntegerField(default=0)),
                ("choice", models.FloatField(default=0)),
                ("luck", models.FloatField(default=0)),
                (
                    "day",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="positions",
                        to="games.crowdday",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        fields=["day", "earlier", "-games", "guesses"], name="commonest_guesses"
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("day", "guesses"), name="a_crowd_has_a_position_once"
                    )
                ],
            },
        ),
    ]
