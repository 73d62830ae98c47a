"""Whose turn it is, and the worker that sees each submission or job through."""
