"""One person's games: their record, their data, signing in, and moderation."""
