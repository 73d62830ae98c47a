"""The daily game: which word a day has, playing it, and the line above the board."""
