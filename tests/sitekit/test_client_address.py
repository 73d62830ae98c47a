import pytest
from django.test import Client

from sitekit.rate_limits import client_address
from tests.conftest import PASSWORD


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("192.0.2.7:51234", "192.0.2.7"),
        ("192.0.2.9, 192.0.2.7:1", "192.0.2.7"),
        ("[2001:DB8::1]:443", "2001:db8::1"),
        ("[2001:db8::1]", "2001:db8::1"),
        ("2001:db8::1", "2001:db8::1"),
        ("unknown", "127.0.0.1"),
        ("", "127.0.0.1"),
    ],
)
def test_an_address_is_read_with_or_without_its_port(rf, settings, forwarded, address):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address


@pytest.mark.parametrize("forwarded", ["192.0.2.7", "unknown, 192.0.2.7"])
def test_sign_in_survives_a_header_with_too_few_hops_or_no_address(user, settings, forwarded):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    client = Client(headers={"X-Forwarded-For": forwarded})
    assert client.post("/accounts/login/", {"login": "ada", "password": PASSWORD}).url == "/"
