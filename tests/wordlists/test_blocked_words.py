import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission

import games.models
from wordlists.models import BlockedWord, blocked_words

pytestmark = pytest.mark.django_db


def test_the_daily_games_name_reaches_the_same_rows_in_the_released_table():
    games.models.BlockedWord.objects.create(word="cynic")
    assert "cynic" in blocked_words()
    assert BlockedWord._meta.db_table == "games_blockedword"


def test_the_permissions_and_the_log_stay_with_the_daily_game(client, user):
    permissions = Permission.objects.filter(codename__endswith="_blockedword")
    assert [each.content_type.app_label for each in permissions] == ["games"] * 4
    user.is_staff = True
    user.save()
    user.user_permissions.set(permissions)
    client.force_login(user)

    client.post("/admin/games/blockedword/add/", {"word": "cynic"})
    assert LogEntry.objects.get().get_admin_url() == "/admin/games/blockedword/cynic/change/"
    client.post("/admin/games/blockedword/cynic/delete/", {"post": "yes"})
    assert "cynic" not in blocked_words()
