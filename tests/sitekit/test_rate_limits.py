import pytest

from sitekit.rate_limits import spend
from sitekit.refusals import TooMany


@pytest.fixture
def allows(rf, settings):
    settings.HOURLY_LIMITS = {"explorer": 1}

    def allowed(peer, forwarded=""):
        try:
            spend(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded), "explorer")
        except TooMany:
            return False
        return True

    return allowed


def test_each_address_has_its_own_allowance(allows):
    assert [allows("192.0.2.1"), allows("192.0.2.2"), allows("192.0.2.1")] == [True, True, False]


def test_a_forwarding_header_is_ignored_without_a_trusted_proxy(allows):
    assert [allows("192.0.2.1", "192.0.2.7"), allows("192.0.2.1", "192.0.2.8")] == [True, False]


def test_behind_a_proxy_only_the_address_that_it_added_counts(allows, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    assert allows("127.0.0.1", "192.0.2.7")
    assert allows("127.0.0.1", "192.0.2.8")
    assert not allows("127.0.0.1", "192.0.2.9, 192.0.2.7")


def test_an_ipv6_subscriber_is_one_address_but_mapped_ipv4_ones_are_not(allows):
    assert [allows("2001:db8::1"), allows("2001:db8::2")] == [True, False]
    assert [allows("::ffff:192.0.2.1"), allows("::ffff:192.0.2.2")] == [True, True]
