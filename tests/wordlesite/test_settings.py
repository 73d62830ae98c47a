"""Settings that are wrong, alone or together, are named when the site starts."""

import re

import pytest
from django.core.checks import run_checks
from django.core.exceptions import ImproperlyConfigured

from tests.stack.site import PROJECT, Site
from wordlesite import stores

PUBLIC = {"ALLOWED_HOSTS": ["wordle.example"]}
PROVIDER = {"OIDC_URL": "https://id.example", "OIDC_CLIENT_ID": "id", "OIDC_CLIENT_SECRET": "key"}


@pytest.mark.parametrize(
    ("values", "variables", "expected"),
    [
        ({}, {}, []),
        ({"DEBUG": True}, {}, []),
        ({"DEBUG": True, **PUBLIC}, {}, ["W001"]),
        ({"HTTPS": True, "ALLAUTH_TRUSTED_PROXY_COUNT": 0, **PUBLIC}, {}, ["E002"]),
        ({"ALLOWED_HOSTS": ["*"]}, {}, []),
        ({"ALLOWED_HOSTS": ["*"]}, {"EMAIL_URL": "smtp://localhost"}, ["W003"]),
        ({"ARENA_SANDBOX": False}, {}, []),
        ({"ARENA_SANDBOX": False, **PUBLIC}, {}, ["W004"]),
        ({"HTTPS": True, "ALLAUTH_TRUSTED_PROXY_COUNT": 1}, {}, ["W005"]),
        ({}, {"DATABASE_URL": "postgres:///site"}, ["W006"]),
        ({"REDIS_URL": "redis://localhost"}, {}, ["W007"]),
        ({"REDIS_URL": "redis://localhost"}, {"SECRET_KEY": "shared"}, []),
        ({**PROVIDER, "PASSWORDS": False}, {}, []),
        ({"PASSWORDS": False}, {}, ["E008"] * 3),
        ({**PROVIDER, "OIDC_URL": "id.example"}, {}, ["E009"]),
        ({**PROVIDER, "OIDC_URL": "http://id.example"}, {}, ["W010"]),
        ({**PROVIDER, "OIDC_URL": "http://[::1]:9400"}, {}, []),
    ],
)
def test_dangerous_combinations_get_a_hint(settings, monkeypatch, values, variables, expected):
    for name, value in {"ALLOWED_HOSTS": ["localhost"], "REDIS_URL": "", **values}.items():
        setattr(settings, name, value)
    for name in ("DATABASE_URL", "EMAIL_URL", "SECRET_KEY"):
        monkeypatch.setenv(name, variables.get(name, ""))
    messages = run_checks(tags=["security"], include_deployment_checks=True)
    ours = [message for message in messages if message.id.startswith("wordlesite.")]
    assert [message.id.removeprefix("wordlesite.") for message in ours] == expected
    assert all(message.hint for message in ours)


@pytest.mark.parametrize("missing", PROVIDER)
def test_the_deployment_checks_name_the_setting_that_single_sign_on_lacks(settings, missing):
    for name, value in (PROVIDER | {missing: ""}).items():
        setattr(settings, name, value)
    messages = run_checks(tags=["security"], include_deployment_checks=True)
    (ours,) = (message.msg for message in messages if message.id == "wordlesite.E008")
    assert ours.startswith(f"{missing} is not set")


def test_the_deployment_checks_are_clean_with_https(tmp_path):
    site = Site(tmp_path, HTTPS="on", ALLOWED_HOSTS="wordle.example")
    assert "no issues (0 silenced)" in site.manage("check", "--deploy", "--fail-level=WARNING")


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE_URL", "localhost"),
        ("DATABASE_URL", "mysql://user:s3cret@localhost/site"),
        ("DATABASE_URL", "postgres://user:s3cret@localhost"),
        ("DATABASE_URL", "postgres://user:s3cret/x@localhost/site"),
        ("DATABASE_URL", "sqlite://"),
        ("REDIS_URL", "localhost:6379"),
        ("REDIS_URL", "redis://:s3cret#1@localhost:6379"),
    ],
)
def test_a_malformed_url_is_refused_without_showing_it(monkeypatch, tmp_path, name, url):
    monkeypatch.setenv(name, url)
    with pytest.raises(ImproperlyConfigured, match=f"{name} must") as refusal:
        stores.database(tmp_path) if name == "DATABASE_URL" else stores.redis_url()
    assert "s3cret" not in str(refusal.value)


def test_a_database_url_may_carry_options_and_an_encoded_password(monkeypatch, tmp_path):
    monkeypatch.setenv("DATABASE_URL", "postgresql://ada:a%2Fb@localhost/site?sslmode=require")
    database = stores.database(tmp_path)
    assert database["PASSWORD"] == "a/b"
    assert database["OPTIONS"] == {"connect_timeout": 5, "sslmode": "require"}


def test_the_guide_lists_exactly_the_variables_that_are_read():
    source = "".join(path.read_text() for path in (PROJECT / "wordlesite").glob("*.py"))
    read = re.findall(r"\b(?:text|switch|number|names|_url|setdefault)\(\W+([A-Z]\w+)", source)
    guide = (PROJECT / "docs" / "operating.md").read_text()
    listed = re.findall(r"^\| `([A-Z_0-9]+)` \|", guide, re.MULTILINE)
    assert set(listed) == set(read) - {"DJANGO_SETTINGS_MODULE"}
