import django.db.models.deletion
import django.db.models.functions.text
import django.db.models.lookups
from django.conf import settings
from django.db import migrations, models

import games.practice.models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_webhook"),
        ("wordlists", "0003_unlisted"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Challenge",
            fields=[
                (
                    "code",
                    models.CharField(
                        default=games.practice.models.new_challenge_code,
                        editable=False,
                        max_length=32,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("answer", models.CharField(max_length=5)),
                ("created_at", models.DateTimeField()),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="challenges",
                        to="wordlists.storedlist",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="PracticeGame",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("guesses", models.CharField(max_length=35)),
                ("hard_mode", models.BooleanField(default=False)),
                ("score", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("visitor_key", models.UUIDField(blank=True, editable=False, null=True)),
                ("answer", models.CharField(max_length=5)),
                (
                    "challenge",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="games.challenge",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="practice_games",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="practice_games",
                        to="wordlists.storedlist",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("user", None)),
                        fields=["started_at"],
                        name="anonymous_practice_by_age",
                    )
                ],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("finished_at__isnull", True), ("score__isnull", True)),
                            models.Q(
                                ("finished_at__isnull", False),
                                ("score__isnull", False),
                                ("score__range", (1, 7)),
                            ),
                            _connector="OR",
                        ),
                        name="a_practice_game_has_a_score_once_finished",
                    ),
                    models.CheckConstraint(
                        condition=django.db.models.lookups.LessThanOrEqual(
                            django.db.models.functions.text.Length("guesses"), 35
                        ),
                        name="a_practice_game_has_at_most_six_guesses",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(
                            models.Q(("user__isnull", False), ("visitor_key__isnull", True)),
                            models.Q(("user__isnull", True), ("visitor_key__isnull", False)),
                            _connector="OR",
                        ),
                        name="a_practice_game_has_one_owner",
                    ),
                    models.UniqueConstraint(
                        fields=("user", "challenge"), name="an_account_plays_a_challenge_once"
                    ),
                    models.UniqueConstraint(
                        fields=("visitor_key", "challenge"), name="a_browser_plays_a_challenge_once"
                    ),
                ],
            },
        ),
    ]
