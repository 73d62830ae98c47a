import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_keep_what_everyone_played"),
    ]

    operations = [
        migrations.AddField(
            model_name="webhook",
            name="is_paused",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="webhook",
            name="undelivered",
            field=models.IntegerField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="MonthRoster",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("month", models.DateField()),
                ("players", models.JSONField()),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rosters",
                        to="games.league",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(fields=("league", "month"), name="one_roster_a_month")
                ],
            },
        ),
    ]
