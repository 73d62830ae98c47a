"""Wiring: settings, routes, processes, accounts, and the pages where people meet bots."""
