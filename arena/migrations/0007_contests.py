import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import arena.contests.models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0006_coaching"),
        ("wordlists", "0003_unlisted"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Contest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("description", models.TextField(blank=True)),
                ("by_the_house", models.BooleanField(default=False)),
                ("public", models.BooleanField()),
                (
                    "invite_code",
                    models.CharField(
                        db_index=True, default=arena.contests.models.new_invite_code, max_length=32
                    ),
                ),
                ("opens_at", models.DateTimeField()),
                ("closes_at", models.DateTimeField()),
                (
                    "repeat",
                    models.CharField(
                        blank=True,
                        choices=[("", "never"), ("weekly", "Weekly"), ("monthly", "Monthly")],
                        max_length=10,
                    ),
                ),
                ("round_number", models.PositiveIntegerField(default=1, verbose_name="round")),
                (
                    "rulebook",
                    models.CharField(
                        choices=[("golf", "golf"), ("classic", "classic")], max_length=10
                    ),
                ),
                ("hard_mode", models.BooleanField(default=False)),
                (
                    "cpu_seconds",
                    models.PositiveIntegerField(blank=True, null=True, verbose_name="CPU seconds"),
                ),
                ("max_program_bytes", models.PositiveIntegerField(blank=True, null=True)),
                ("drawn", models.BooleanField()),
                ("size", models.PositiveIntegerField(verbose_name="sealed answers")),
                ("commitment", models.CharField(max_length=64)),
                ("unsealed_at", models.DateTimeField(blank=True, null=True)),
                ("published_at", models.DateTimeField(blank=True, null=True)),
                (
                    "organiser",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="contests",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "previous",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="next_round",
                        to="arena.contest",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="contests",
                        to="wordlists.storedlist",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Member",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("removed", models.BooleanField(default=False)),
                ("practice_rank", models.PositiveIntegerField(blank=True, null=True)),
                ("submitted_at", models.DateTimeField(blank=True, null=True)),
                ("size_bytes", models.PositiveIntegerField(blank=True, null=True)),
                ("source_digest", models.CharField(blank=True, max_length=64)),
                ("verdict", models.CharField(blank=True, max_length=20)),
                ("histogram", models.JSONField(blank=True, null=True)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="board",
            name="sealed",
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name="Seal",
            fields=[
                (
                    "contest",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="arena.contest",
                    ),
                ),
                ("answers", models.TextField()),
                ("salt", models.CharField(max_length=32)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="board",
            name="contest",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="boards",
                to="arena.contest",
            ),
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.UniqueConstraint(
                fields=("contest", "sealed"), name="contest_has_two_boards"
            ),
        ),
        migrations.AddConstraint(
            model_name="board",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    models.Q(("contest", None), ("sealed", False)),
                    models.Q(("contest__isnull", False), ("listed", False)),
                    _connector="OR",
                ),
                name="contest_boards_are_unlisted",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="chosen",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="arena.submission",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="contest",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="members",
                to="arena.contest",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="final",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="arena.submission",
            ),
        ),
        migrations.AddField(
            model_name="member",
            name="user",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="contest_places",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddConstraint(
            model_name="contest",
            constraint=models.CheckConstraint(
                condition=models.Q(("opens_at__lte", models.F("closes_at"))),
                name="contest_opens_before_it_closes",
            ),
        ),
        migrations.AddConstraint(
            model_name="contest",
            constraint=models.CheckConstraint(
                condition=models.Q(("drawn", True), ("repeat", ""), _connector="OR"),
                name="only_a_drawn_contest_repeats",
            ),
        ),
        migrations.AddConstraint(
            model_name="contest",
            constraint=models.CheckConstraint(
                condition=models.Q(
                    ("published_at", None), ("unsealed_at__isnull", False), _connector="OR"
                ),
                name="contest_is_unsealed_before_it_is_published",
            ),
        ),
        migrations.AddConstraint(
            model_name="contest",
            constraint=models.UniqueConstraint(
                condition=models.Q(("by_the_house", True)),
                fields=("round_number",),
                name="house_holds_each_round_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="member",
            constraint=models.UniqueConstraint(
                fields=("contest", "user"), name="member_joins_once"
            ),
        ),
    ]
