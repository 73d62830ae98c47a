"""Runs one untrusted Python process under limits. docs/architecture.md says what it stops."""

from arena.sandbox.errors import Died, OutOfTime, SandboxError
from arena.sandbox.job import Allowance, Job
from arena.sandbox.process import Process
from arena.sandbox.sealed import sealed_file
from arena.sandbox.selftest import UntilPassed, self_test
from arena.sandbox.usage import Usage

__all__ = [
    "Allowance",
    "Died",
    "Job",
    "OutOfTime",
    "Process",
    "SandboxError",
    "UntilPassed",
    "Usage",
    "sealed_file",
    "self_test",
]
