from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_drop_stale_names_and_addresses")]

    operations = [
        migrations.AddField(
            model_name="signupswitch",
            name="invitation",
            field=models.CharField(blank=True, editable=False, max_length=32),
        ),
    ]
