import django.db.models.deletion
import django.db.models.expressions
import django.db.models.functions.text
import django.db.models.lookups
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_hand_blocked_words_to_wordlists"),
        ("wordlists", "0005_lengths_and_final_forms"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="PracticeList",
            fields=[
                (
                    "word_list",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="practice_offer",
                        serialize=False,
                        to="wordlists.storedlist",
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.RemoveConstraint(
            model_name="game",
            name="a_game_has_at_most_six_guesses",
        ),
        migrations.RemoveConstraint(
            model_name="practicegame",
            name="a_practice_game_has_at_most_six_guesses",
        ),
        migrations.AlterField(
            model_name="challenge",
            name="answer",
            field=models.CharField(max_length=8),
        ),
        migrations.AlterField(
            model_name="game",
            name="guesses",
            field=models.CharField(max_length=53),
        ),
        migrations.AlterField(
            model_name="practicegame",
            name="answer",
            field=models.CharField(max_length=8),
        ),
        migrations.AlterField(
            model_name="practicegame",
            name="guesses",
            field=models.CharField(max_length=53),
        ),
        migrations.AlterField(
            model_name="puzzle",
            name="answer",
            field=models.CharField(max_length=8),
        ),
        migrations.AddConstraint(
            model_name="game",
            constraint=models.CheckConstraint(
                condition=django.db.models.lookups.LessThan(
                    django.db.models.expressions.CombinedExpression(
                        django.db.models.functions.text.Length("guesses"),
                        "-",
                        django.db.models.functions.text.Length(
                            django.db.models.functions.text.Replace("guesses", models.Value(","))
                        ),
                    ),
                    6,
                ),
                name="a_game_has_at_most_six_guesses",
            ),
        ),
        migrations.AddConstraint(
            model_name="practicegame",
            constraint=models.CheckConstraint(
                condition=django.db.models.lookups.LessThan(
                    django.db.models.expressions.CombinedExpression(
                        django.db.models.functions.text.Length("guesses"),
                        "-",
                        django.db.models.functions.text.Length(
                            django.db.models.functions.text.Replace("guesses", models.Value(","))
                        ),
                    ),
                    6,
                ),
                name="a_practice_game_has_at_most_six_guesses",
            ),
        ),
    ]
