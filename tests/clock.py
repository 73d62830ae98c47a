"""Keeps every test far from midnight, and so from the grace hour and the end of a month."""

from datetime import UTC, datetime

# Where the clock of a test's own process starts: a Wednesday in mid-month, early in its hour
# because the hourly limits start afresh on the hour.
START = datetime(2026, 11, 18, 14, 5, tzinfo=UTC)


def zone_at_noon(now: datetime) -> str:
    """Where the hour is now twelve. Whole sites run on the real clock, in such a zone."""
    hours_west = now.astimezone(UTC).hour - 12
    return f"Etc/GMT{hours_west:+d}"
