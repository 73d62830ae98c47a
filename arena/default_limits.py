"""The judge's default limits.

The settings read them. Inside `judge/`, that would load the judge and numpy in every process.
"""

MAX_PROGRAM_BYTES = 1024**2
MAX_TREE_BYTES = 5 * 1024**2
MAX_MODULE_BYTES = 8 * 1024**2
MAX_FUEL = 10**15  # More than the time limit allows.
MAX_TREE_LEVELS = 100
MAX_GUESSES = 100
MAX_LOG_BYTES = 64 * 1024
CPU_SECONDS = 300
WALL_SECONDS = 600
MEMORY_BYTES = 1024**3
