from games.admin import blocked_words, games, leagues, puzzles, statistics  # noqa: F401
