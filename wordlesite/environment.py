"""What the settings read from the machine: variables, folders and the stored secret key."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import environ
from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language

env = environ.Env()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates, static files and translations inside the package; a checkout, beside.
_INSTALLED = (_PACKAGE / "templates").is_dir()
ASSETS_DIR = _PACKAGE if _INSTALLED else _PACKAGE.parent

# What every browser and proxy passes on as it is.
_PATH_SEGMENT = re.compile(r"[\w~-][\w.~-]*", re.ASCII)

SWITCH_POSITIONS = {
    **dict.fromkeys(("on", "true", "yes", "1"), True),
    **dict.fromkeys(("off", "false", "no", "0"), False),
}


def text(name: str, default: str = "") -> str:
    """A variable that is set but empty counts as unset, as env files often leave them."""
    return os.environ.get(name, "").strip() or default


def switch(name: str, default: bool) -> bool:
    """Strict, because a misspelt `ARENA_SANDBOX=on` must not read as off."""
    if not (value := text(name)):
        return default
    if value.lower() not in SWITCH_POSITIONS:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return SWITCH_POSITIONS[value.lower()]


def number(name: str, default: int, least: int = 1) -> int:
    value = text(name, str(default))
    if not value.isdecimal() or int(value) < least:
        raise ImproperlyConfigured(f"{name} must be a whole number from {least}, not {value!r}.")
    return int(value)


def names(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def time_zone() -> str:
    name = text("TIME_ZONE", "UTC")
    try:
        ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"TIME_ZONE must be a name such as Europe/Berlin, not {name!r}."
        ) from None
    return name


def url_prefix() -> str:
    """The site's path with a slash before it and none after, or "" at the root."""
    value = text("URL_PREFIX")
    if not (path := value.strip("/")):
        return ""
    if not all(_PATH_SEGMENT.fullmatch(segment) for segment in path.split("/")):
        raise ImproperlyConfigured(
            "URL_PREFIX must be a path such as /wordle, of English letters, digits and - _ . ~, "
            f"not {value!r}."
        )
    return f"/{path}"


def languages(folder: Path) -> list[tuple[str, str]]:
    """English and each language that has a compiled catalogue, with its name for itself."""
    found = (to_language(path.parts[-3]) for path in folder.glob("*/LC_MESSAGES/django.mo"))
    return [(code, str(LANG_INFO[code]["name_local"])) for code in ["en", *sorted(found)]]


def pages_language(available: list[tuple[str, str]]) -> str:
    """A region that has no translation of its own, as in de-AT, gives its language."""
    value = text("LANGUAGE_CODE", "en")
    codes = [code for code, _ in available]
    for code in (tag := to_language(value), tag.partition("-")[0]):
        if code in codes:
            return code
    raise ImproperlyConfigured(f"LANGUAGE_CODE must be one of {', '.join(codes)}, not {value!r}.")


def data_dir() -> Path:
    default = "~/.local/share/wordlesite" if _INSTALLED else str(ASSETS_DIR / "data")
    folder = Path(text("DATA_DIR", default)).expanduser().resolve()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"DATA_DIR {folder} cannot be made: {error.strerror}.") from None
    return folder


def stored_secret_key(folder: Path) -> str:
    path = folder / "secret_key"
    if not path.exists():
        # A link appears whole or not at all, so processes that start together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            path.hardlink_to(draft.name)
    return path.read_text().strip()
