"""Boards with members and a deadline, decided on words that are not in play until it has passed."""
