import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0002_was_accepted"),
        ("wordlists", "0002_store_original"),
    ]

    operations = [
        migrations.CreateModel(
            name="Board",
            fields=[
                (
                    "name",
                    models.SlugField(
                        help_text="Part of its address, and the value of “rules” in the API.",
                        max_length=40,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "rulebook",
                    models.CharField(
                        choices=[("golf", "golf"), ("classic", "classic")],
                        help_text="Under golf only the list's answers may be guessed; under classic, any word.",
                        max_length=10,
                    ),
                ),
                ("hard_mode", models.BooleanField(default=False)),
                ("listed", models.BooleanField(default=True)),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="boards",
                        to="wordlists.storedlist",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="submission",
            name="board",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="submissions",
                to="arena.board",
            ),
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[("queued", "Queued"), ("running", "Running"), ("done", "Done")],
                        default="queued",
                        max_length=10,
                    ),
                ),
                ("queued_at", models.DateTimeField()),
                ("started_at", models.DateTimeField(blank=True, null=True)),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("lease_token", models.UUIDField(blank=True, null=True)),
                ("lease_expires_at", models.DateTimeField(blank=True, null=True)),
                ("kind", models.CharField(max_length=20)),
                (
                    "outcome",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("finished", "Finished"),
                            ("out_of_time", "Out Of Time"),
                            ("failed", "Failed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("message", models.TextField(blank=True)),
                (
                    "cpu_seconds",
                    models.FloatField(blank=True, null=True, verbose_name="CPU seconds"),
                ),
                (
                    "board",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="jobs",
                        to="arena.board",
                    ),
                ),
            ],
            options={
                "verbose_name": "background job",
                "constraints": [
                    models.UniqueConstraint(fields=("kind", "board"), name="job_is_asked_for_once"),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(
                                ("lease_expires_at__isnull", False),
                                ("lease_token__isnull", False),
                                ("status", "running"),
                            ),
                            models.Q(
                                models.Q(("status", "running"), _negated=True),
                                ("lease_token__isnull", True),
                            ),
                            _connector="OR",
                        ),
                        name="job_runs_only_under_a_lease",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("status", "done"), models.Q(("outcome", ""), _negated=True)),
                            models.Q(models.Q(("status", "done"), _negated=True), ("outcome", "")),
                            _connector="OR",
                        ),
                        name="job_ends_by_an_outcome",
                    ),
                ],
            },
        ),
    ]
