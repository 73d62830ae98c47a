import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0012_jobs_run_out_of_memory"),
    ]

    operations = [
        migrations.CreateModel(
            name="SearchCheckpoint",
            fields=[
                (
                    "job",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        serialize=False,
                        to="arena.job",
                    ),
                ),
                ("progress", models.TextField()),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
