"""The schedule in Django admin: puzzles, blocked words and the daily list."""
