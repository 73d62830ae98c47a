"""Bots: submissions, their judging and their leaderboards."""
