"""What the judge is told, and what it answers."""

from dataclasses import dataclass
from enum import StrEnum

from arena import default_limits
from arena.judge.kinds import Kind, Runtime
from solver.trees import Tree


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    INVALID_FILE = "invalid_file"
    ILLEGAL_GUESS = "illegal_guess"
    TOO_MANY_GUESSES = "too_many_guesses"
    NOT_DETERMINISTIC = "not_deterministic"
    CRASHED = "crashed"
    TIME_LIMIT = "time_limit"
    MEMORY_LIMIT = "memory_limit"
    JUDGE_ERROR = "judge_error"  # Our fault: to be retried, never blamed on the bot.


@dataclass(frozen=True, slots=True)
class Limits:
    """Time, memory and fuel are for each of a program's two processes."""

    max_program_bytes: int = default_limits.MAX_PROGRAM_BYTES
    max_tree_bytes: int = default_limits.MAX_TREE_BYTES
    max_tree_levels: int = default_limits.MAX_TREE_LEVELS
    max_guesses: int = default_limits.MAX_GUESSES
    max_log_bytes: int = default_limits.MAX_LOG_BYTES
    cpu_seconds: float = default_limits.CPU_SECONDS
    wall_seconds: float = default_limits.WALL_SECONDS
    memory_bytes: int = default_limits.MEMORY_BYTES
    max_module_bytes: int = default_limits.MAX_MODULE_BYTES
    max_fuel: int = default_limits.MAX_FUEL

    def max_bytes(self, kind: Kind, runtime: Runtime = Runtime.PYTHON) -> int:
        if kind == Kind.TREE:
            return self.max_tree_bytes
        return self.max_module_bytes if runtime is Runtime.WASM else self.max_program_bytes

    @property
    def max_file_bytes(self) -> int:
        """For a file whose kind is not known yet."""
        return max(self.max_program_bytes, self.max_tree_bytes, self.max_module_bytes)


@dataclass(frozen=True, slots=True)
class Ruling:
    """`message`, `log` and `notes` may quote the file, so they are as private as it is.

    Only an accepted file has a tree. The CPU time and memory are those of the process that
    played all the games, and zero for a tree file.
    """

    verdict: Verdict
    message: str
    tree: Tree | None = None
    log: str = ""
    notes: tuple[str, ...] = ()
    cpu_seconds: float = 0.0
    peak_memory_bytes: int = 0
    fuel: int | None = None  # What a module had spent at its last reply.


class Rejection(Exception):
    """Ends the judging with any verdict but `accepted`."""

    def __init__(self, verdict: Verdict, message: str) -> None:
        super().__init__(message)
        self.verdict = verdict
        self.message = message
