"""Leagues under /api/v1/."""
