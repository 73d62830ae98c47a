from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0011_programs_are_python"),
    ]

    operations = [
        migrations.AlterField(
            model_name="job",
            name="outcome",
            field=models.CharField(
                blank=True,
                choices=[
                    ("finished", "Finished"),
                    ("out_of_time", "Out Of Time"),
                    ("out_of_memory", "Out Of Memory"),
                    ("failed", "Failed"),
                ],
                max_length=20,
            ),
        ),
    ]
