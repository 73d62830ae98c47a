"""Settings that are each valid, but dangerous together."""

import re
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.checks import CheckMessage, Tags

from wordlesite.accounts.sso import configuration as sso
from wordlesite.environment import text

LOOPBACK_HOSTS = {"localhost", "127.0.0.1", "[::1]"}


def is_public() -> bool:
    return not LOOPBACK_HOSTS.issuperset(settings.ALLOWED_HOSTS)


@checks.register(Tags.security)
def debug_pages_stay_private(**_: Any) -> list[CheckMessage]:
    warning = checks.Warning(
        "DEBUG is on for other machines too, and its error pages can show today's answer.",
        hint="Unset DEBUG, or unset ALLOWED_HOSTS.",
        id="wordlesite.W001",
    )
    return [warning] if settings.DEBUG and is_public() else []


@checks.register(Tags.security)
def https_has_its_proxy(**_: Any) -> list[CheckMessage]:
    error = checks.Error(
        "HTTPS is on but no proxy is trusted, so every request would be redirected for ever.",
        hint="Set TRUSTED_PROXIES to the number of proxies in front of the site, or unset it.",
        id="wordlesite.E002",
    )
    return [error] if settings.HTTPS and not settings.ALLAUTH_TRUSTED_PROXY_COUNT else []


@checks.register(Tags.security)
def reset_links_name_this_site(**_: Any) -> list[CheckMessage]:
    warning = checks.Warning(
        "Any Host header is accepted, so a stranger could aim password reset links at their site.",
        hint="List the site's own names in ALLOWED_HOSTS, in place of *.",
        id="wordlesite.W003",
    )
    return [warning] if "*" in settings.ALLOWED_HOSTS and text("EMAIL_URL") else []


@checks.register(Tags.security)
def a_public_site_confines_programs(**_: Any) -> list[CheckMessage]:
    warning = checks.Warning(
        "The sandbox is off, so whoever holds a staff account can run any code on the workers.",
        hint="Unset ARENA_SANDBOX. Where the sandbox cannot run, trees are still judged.",
        id="wordlesite.W004",
    )
    return [warning] if settings.ARENA and not settings.ARENA_SANDBOX and is_public() else []


@checks.register(Tags.security, deploy=True)
def https_has_a_name(**_: Any) -> list[CheckMessage]:
    warning = checks.Warning(
        "HTTPS is on, but the site answers only to localhost.",
        hint="Set ALLOWED_HOSTS to the name on the certificate.",
        id="wordlesite.W005",
    )
    return [warning] if settings.HTTPS and not is_public() else []


@checks.register(Tags.security, deploy=True)
def machines_share_a_queue(**_: Any) -> list[CheckMessage]:
    warning = checks.Warning(
        "The database can be shared, but the queue and the cache are this machine's alone.",
        hint="Set REDIS_URL before you add a second machine.",
        id="wordlesite.W006",
    )
    return (
        [warning] if text("DATABASE_URL").startswith("postgres") and not settings.REDIS_URL else []
    )


@checks.register(Tags.security, deploy=True)
def machines_share_a_key(**_: Any) -> list[CheckMessage]:
    warning = checks.Warning(
        "Each machine makes its own secret key, and would reject the others' cookies.",
        hint=f"On every machine, set SECRET_KEY to the text of {settings.DATA_DIR / 'secret_key'}.",
        id="wordlesite.W007",
    )
    return [warning] if settings.REDIS_URL and not text("SECRET_KEY") else []


@checks.register(Tags.security, deploy=True)
def single_sign_on_has_its_settings(**_: Any) -> list[CheckMessage]:
    missing = sso.missing_settings()
    if settings.PASSWORDS and len(missing) == len(sso.REQUIRED_SETTINGS):
        return []
    return [
        checks.Error(
            f"{name} is not set, so nobody can use single sign-on.",
            hint="Set it as docs/sign-in.md says, or unset the other OIDC settings and PASSWORDS.",
            id="wordlesite.E008",
        )
        for name in missing
    ]


@checks.register(Tags.security, deploy=True)
def the_provider_has_a_safe_address(**_: Any) -> list[CheckMessage]:
    hint = "Set OIDC_URL to the provider's issuer, such as https://id.example.org/realms/staff."
    if settings.OIDC_URL and not sso.has_usable_address():
        message = f"OIDC_URL is not a web address of up to {sso.MAX_ISSUER_CHARACTERS} characters."
        return [checks.Error(message, hint=hint, id="wordlesite.E009")]
    plain = re.match(r"http://(\[.*?]|[^:/]*)", settings.OIDC_URL)
    if plain and plain[1] not in LOOPBACK_HOSTS:
        message = "OIDC_URL is not HTTPS, so whoever is on the network can sign in as anyone."
        return [checks.Warning(message, hint=hint, id="wordlesite.W010")]
    return []
