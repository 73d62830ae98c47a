"""Accounts: sign-up, API tokens, and taking or deleting one's data."""
