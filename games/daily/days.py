"""When a day turns and when it closes, in `TIME_ZONE`, whichever zone is active."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

# Someone who started just before midnight may finish in peace.
GRACE = timedelta(hours=1)


def today(now: datetime) -> date:
    return timezone.localdate(now, timezone.get_default_timezone())


def start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, timezone.get_default_timezone()).astimezone(UTC)


def next_turn(now: datetime) -> datetime:
    return start_of(today(now) + timedelta(days=1))


def seconds_to_next_turn(now: datetime) -> float:
    return (next_turn(now) - now).total_seconds()


def last_closed(now: datetime) -> date:
    # In UTC an hour is always an hour, also on a night when the clocks change.
    return today(now.astimezone(UTC) - GRACE) - timedelta(days=1)
