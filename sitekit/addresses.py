"""Where the site lives on its host: at the root, or under `URL_PREFIX`."""

from django.conf import settings


def home() -> str:
    """The path that every other one begins with. It ends in a slash."""
    return f"{settings.URL_PREFIX}/"


def is_for_the_api(path: str) -> bool:
    return path.startswith(f"{home()}api/")
