"""A league's language: that of what is written for all its members at once, and for no reader."""

from django.contrib.auth.models import User
from django.db import transaction

from games.leagues.membership import lock_as_owner
from games.models import League
from sitekit.languages import first_offered, offered_languages


def language_of(league: League) -> str:
    """The site's, if the league has none or the admins no longer offer it."""
    return first_offered(offered_languages(), league.language)


@transaction.atomic
def set_language(league: League, language: str, by: User) -> None:
    lock_as_owner(league, by)
    league.language = language
    league.save(update_fields=["language"])
