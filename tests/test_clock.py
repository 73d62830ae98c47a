from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from tests.clock import START, zone_at_noon


def test_a_test_begins_at_the_same_moment_on_any_day():
    assert START <= timezone.now() < START + timedelta(minutes=5)


@pytest.mark.parametrize("hour", range(24))
def test_a_whole_site_begins_at_noon_at_any_hour(hour):
    now = datetime(2026, 12, 31, hour, 59, tzinfo=UTC)
    assert now.astimezone(ZoneInfo(zone_at_noon(now))).hour == 12
