import uuid

import django.db.models.deletion
import django.db.models.functions.text
import django.db.models.lookups
from django.conf import settings
from django.db import migrations, models

import games.models.leagues


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="BlockedWord",
            fields=[
                ("word", models.CharField(max_length=5, primary_key=True, serialize=False)),
            ],
            options={
                "ordering": ["word"],
            },
        ),
        migrations.CreateModel(
            name="Player",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("excluded", models.BooleanField(default=False)),
                ("simulated", models.BooleanField(default=False)),
                (
                    "user",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Puzzle",
            fields=[
                ("number", models.PositiveIntegerField(primary_key=True, serialize=False)),
                ("date", models.DateField(unique=True)),
                ("answer", models.CharField(max_length=5)),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="League",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                (
                    "invite_code",
                    models.CharField(
                        default=games.models.leagues.new_invite_code, max_length=32, unique=True
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="owned_leagues",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="RolledUpTotals",
            fields=[
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.player",
                    ),
                ),
                ("through", models.PositiveIntegerField()),
                ("games", models.PositiveIntegerField()),
                ("points", models.PositiveIntegerField()),
                ("compared", models.PositiveIntegerField()),
                ("margin", models.FloatField()),
            ],
            options={
                "verbose_name_plural": "rolled-up totals",
            },
        ),
        migrations.CreateModel(
            name="Tally",
            fields=[
                (
                    "puzzle",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="games.puzzle",
                    ),
                ),
                ("won_in_1", models.PositiveIntegerField(default=0)),
                ("won_in_2", models.PositiveIntegerField(default=0)),
                ("won_in_3", models.PositiveIntegerField(default=0)),
                ("won_in_4", models.PositiveIntegerField(default=0)),
                ("won_in_5", models.PositiveIntegerField(default=0)),
                ("won_in_6", models.PositiveIntegerField(default=0)),
                ("lost", models.PositiveIntegerField(default=0)),
            ],
            options={
                "verbose_name_plural": "tallies",
            },
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "league",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to="games.league",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("league", "user"), name="a_member_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Statistics",
            fields=[],
            options={
                "verbose_name": "statistics",
                "verbose_name_plural": "statistics",
                "proxy": True,
                "default_permissions": ["view"],
                "indexes": [],
                "constraints": [],
            },
            bases=("games.tally",),
        ),
        migrations.CreateModel(
            name="Game",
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
                (
                    "archive",
                    models.BooleanField(
                        default=False,
                        help_text="Started after its day, or finished after the day had closed.",
                    ),
                ),
                (
                    "ranked",
                    models.BooleanField(
                        default=False,
                        help_text="Started on its day from an account, so it is on leaderboards.",
                    ),
                ),
                ("excluded", models.BooleanField(default=False)),
                ("started_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("choice", models.FloatField(blank=True, null=True)),
                ("luck", models.FloatField(blank=True, null=True)),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="games.player",
                    ),
                ),
                (
                    "puzzle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="games",
                        to="games.puzzle",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("player", "puzzle"), name="one_game_a_puzzle"),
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
                        name="a_game_has_a_score_once_finished",
                    ),
                    models.CheckConstraint(
                        condition=django.db.models.lookups.LessThanOrEqual(
                            django.db.models.functions.text.Length("guesses"), 35
                        ),
                        name="a_game_has_at_most_six_guesses",
                    ),
                ],
            },
        ),
    ]
