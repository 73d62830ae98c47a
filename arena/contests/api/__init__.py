"""Contests under /api/v1/."""
