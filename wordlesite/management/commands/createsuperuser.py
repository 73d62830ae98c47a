from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError

from wordlesite.accounts.usernames import check_username


class Command(createsuperuser.Command):
    """Django's command, with the site's rule for names."""

    def _validate_username(
        self, username: str, verbose_field_name: str, database: str
    ) -> str | None:
        try:
            check_username(username)
        except ValidationError as refusal:
            return " ".join(refusal.messages)
        return None
