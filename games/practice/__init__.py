"""Games that belong to no day, and challenges to play the same word."""
