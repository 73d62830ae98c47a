from games.admin import blocked_words, games, leagues, puzzles, statistics, word_lists  # noqa: F401
from games.practice import admin  # noqa: F401
