"""The bot explains: a finished game's review, and the explorer."""
