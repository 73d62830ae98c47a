import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0004_standing_boards"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="submission",
            name="house_bot_enters_a_board_once",
        ),
        migrations.RemoveIndex(
            model_name="submission",
            name="submission_board",
        ),
        migrations.AlterField(
            model_name="submission",
            name="board",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="submissions",
                to="arena.board",
            ),
        ),
        migrations.AddIndex(
            model_name="submission",
            index=models.Index(fields=["board", "rank_key", "id"], name="submission_board"),
        ),
        migrations.AddConstraint(
            model_name="submission",
            constraint=models.UniqueConstraint(
                condition=models.Q(("house_slug", ""), _negated=True),
                fields=("house_slug", "board"),
                name="house_bot_enters_a_board_once",
            ),
        ),
    ]
