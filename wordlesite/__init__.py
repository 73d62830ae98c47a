"""Wiring: settings, routes, processes, accounts, and the pages where people meet bots."""

from solver import old_names
from wordlesite import moves

# Shared tasks bind to the app that exists when they are first used.
from wordlesite.celery import app as celery_app

__all__ = ["celery_app"]

old_names.serve(__name__, moves.MOVES)
