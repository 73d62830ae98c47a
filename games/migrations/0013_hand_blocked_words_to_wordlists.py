from django.db import migrations


class Migration(migrations.Migration):
    """The proxy keeps the content type, which permissions and the admin's log point at."""

    dependencies = [
        ("games", "0012_make_league_names_visible"),
        ("wordlists", "0004_take_over_blocked_words"),
    ]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.DeleteModel("BlockedWord"),
                migrations.CreateModel(
                    name="BlockedWord",
                    fields=[],
                    options={"proxy": True, "indexes": [], "constraints": []},
                    bases=("wordlists.blockedword",),
                ),
            ]
        )
    ]
