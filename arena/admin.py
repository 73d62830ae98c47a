"""Django looks here. Each feature registers its own pages."""

import arena.boards.admin
import arena.contests.admin
import arena.entries.admin
import arena.queue.admin  # noqa: F401
