"""Accounts: who may come in and how, API tokens, and taking or deleting one's data."""
