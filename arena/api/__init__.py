"""The arena under /api/v1/."""
