import pytest
from django.core.exceptions import ImproperlyConfigured

from wordlesite import environment


@pytest.mark.parametrize(("value", "expected"), [("ON", True), (" 0 ", False), ("", True)])
def test_a_switch_reads_the_usual_spellings(monkeypatch, value, expected):
    monkeypatch.setenv("ARENA_SANDBOX", value)
    assert environment.switch("ARENA_SANDBOX", True) is expected


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("ARENA_SANDBOX", "onn", lambda: environment.switch("ARENA_SANDBOX", True)),
        ("ARENA_CPU_SECONDS", "5m", lambda: environment.number("ARENA_CPU_SECONDS", 300)),
        ("TIME_ZONE", "Berlin", environment.time_zone),
    ],
)
def test_a_wrong_value_is_named_with_its_variable(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=f"{name}.*{value}"):
        read()


def test_the_secret_key_is_made_once_and_only_its_owner_can_read_it(tmp_path):
    key = environment.stored_secret_key(tmp_path)
    assert len(key) >= 50
    assert environment.stored_secret_key(tmp_path) == key
    assert [path.stat().st_mode & 0o777 for path in tmp_path.iterdir()] == [0o600]
