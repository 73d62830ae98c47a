"""People: puzzles, play, the line, statistics, leaderboards and leagues."""
