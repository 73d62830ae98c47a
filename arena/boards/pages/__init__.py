"""The arena's front page and guide, each board's pages, and two entries side by side."""
