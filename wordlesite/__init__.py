"""Wiring: settings, routes, processes, accounts, and the pages where people meet bots."""

from solver.old_names.importer import serve

# Shared tasks bind to the app that exists when they are first used.
from wordlesite.celery import app as celery_app
from wordlesite.old_names.moves import MOVES

__all__ = ["celery_app"]

serve(__name__, MOVES)
