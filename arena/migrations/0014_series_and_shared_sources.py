import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import arena.models.contests


def own_key(model_name: str) -> list[migrations.operations.base.Operation]:
    """The key was its submission's. Each row keeps that number, and no bytes are copied."""
    key = {"auto_created": True, "primary_key": True, "serialize": False, "verbose_name": "ID"}
    number = models.BigIntegerField(primary_key=True, serialize=False, db_column="submission_id")
    return [
        migrations.AlterField(model_name, "submission", number),
        migrations.RenameField(model_name, "submission", "id"),
        migrations.AlterField(model_name, "id", models.BigAutoField(**key)),
    ]


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0013_search_checkpoints"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        *own_key("source"),
        *own_key("attachedsource"),
        migrations.AddField(
            model_name="submission",
            name="source",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="submissions",
                related_query_name="submission",
                to="arena.source",
            ),
        ),
        migrations.AddField(
            model_name="submission",
            name="attached_source",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="submissions",
                related_query_name="submission",
                to="arena.attachedsource",
            ),
        ),
        migrations.AddField(
            model_name="submission",
            name="carried",
            field=models.BooleanField(
                default=False, verbose_name="carried over from the round before"
            ),
        ),
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_deadline", models.DateTimeField()),
                ("latest_deadline", models.DateTimeField()),
                ("time_zone", models.CharField(blank=True, max_length=64)),
                ("starter", models.TextField(blank=True)),
            ],
            options={"verbose_name": "contest", "default_permissions": ()},
        ),
        migrations.AddField(
            model_name="contest",
            name="series",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="arena.series",
            ),
        ),
        migrations.AddField(
            model_name="contest",
            name="rank_by",
            field=models.CharField(
                choices=[("histogram", "Histogram"), ("mean", "Mean")],
                default="histogram",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="contest",
            name="coach_allowed",
            field=models.BooleanField(
                default=False, verbose_name="coach allowed on the practice list"
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="deadline",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="member",
            name="rounds_away",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.CreateModel(
            name="RosterRow",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("identifier", models.CharField(max_length=100)),
                ("name", models.CharField(blank=True, max_length=200)),
                ("email", models.CharField(blank=True, max_length=254)),
                (
                    "code",
                    models.CharField(
                        default=arena.models.contests.new_invite_code, max_length=32, unique=True
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="roster",
                        to="arena.series",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="roster_rows",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "default_permissions": (),
                "constraints": [
                    models.UniqueConstraint(
                        fields=("series", "identifier"), name="roster_lists_once"
                    ),
                    models.UniqueConstraint(
                        fields=("series", "user"), name="account_has_one_roster_row"
                    ),
                ],
            },
        ),
    ]
