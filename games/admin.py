"""Django looks here. Each feature registers its own pages."""

import games.daily.admin.blocked_words
import games.daily.admin.puzzles
import games.figures.admin
import games.leagues.admin
import games.players.admin
import games.practice.admin  # noqa: F401
