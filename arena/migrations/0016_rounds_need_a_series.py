import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("arena", "0015_fill_series_and_sources"),
    ]

    operations = [
        migrations.AlterField(
            model_name="contest",
            name="series",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="rounds",
                to="arena.series",
            ),
        ),
        migrations.AlterField(
            model_name="submission",
            name="source",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="submissions",
                related_query_name="submission",
                to="arena.source",
            ),
        ),
    ]
