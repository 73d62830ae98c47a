from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F


def hand_over(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """An owner and their heir who left together could leave a league with an outsider's name."""
    leagues = apps.get_model("games", "League").objects
    sound = leagues.filter(memberships__user=F("owner"))
    for league in leagues.exclude(pk__in=sound.values("pk")):
        if heir := league.memberships.order_by("pk").first():
            league.owner_id = heir.user_id
            league.save(update_fields=["owner"])
        else:
            league.delete()


class Migration(migrations.Migration):
    dependencies = [("games", "0003_game_forfeited")]
    operations = [migrations.RunPython(hand_over, migrations.RunPython.noop)]
