"""The game as mathematics. Nothing here knows Django."""
