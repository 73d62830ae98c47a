"""The arena's pages, and the figures and charts that only they need."""
