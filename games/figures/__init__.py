"""Sums over many games: each player's totals, the roll-up, and the admins' statistics."""
