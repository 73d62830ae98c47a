"""Django looks here. Each feature registers its own pages."""

from django.conf import settings

if settings.ARENA:
    import arena.boards.admin
    import arena.contests.admin
    import arena.entries.admin
    import arena.queue.admin  # noqa: F401
