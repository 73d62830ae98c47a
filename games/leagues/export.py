"""A person's leagues, for the download of their data."""

from typing import Any

from django.contrib.auth.models import User

from games.leagues.membership import leagues_of


def memberships_of(user: User) -> list[dict[str, Any]]:
    return [{"name": each.name, "owner": each.owner_id == user.pk} for each in leagues_of(user)]
