"""Submissions and the entries that they become: storing them, who may read them, their pages."""
