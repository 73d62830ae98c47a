from tests.wordlesite.accounts.provider import provider, running_provider  # noqa: F401
