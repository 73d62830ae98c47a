from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("wordlists", "0002_store_original"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedlist",
            name="listed",
            field=models.BooleanField(default=True, editable=False),
        ),
    ]
