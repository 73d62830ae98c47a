"""Panels that one feature shows on a page of another."""
