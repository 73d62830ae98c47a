"""Leagues that follow another site's game: its calendar, its results and its guests."""
