"""Private leagues: their members, their past months, and their chat."""
