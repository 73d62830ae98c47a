from django.http import HttpRequest


class NoAdding:
    """For the admin of rows that only the site itself makes."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
