"""The heartbeats that the health route listens for."""

import socket

from arena.queue.confinement import WORKER_WITHOUT_SANDBOX
from sitekit import heartbeats
from sitekit.heartbeats import INTERVAL_SECONDS, SILENCE_SECONDS, is_heard

__all__ = [
    "INTERVAL_SECONDS",
    "SCHEDULER",
    "SILENCE_SECONDS",
    "WORKER",
    "WORKER_WITHOUT_SANDBOX",
    "beat",
    "is_heard",
    "is_heard_here",
]

WORKER = "heartbeat:worker"
SCHEDULER = "heartbeat:scheduler"


def beat(key: str, news: str = "") -> None:
    heartbeats.beat(key, news)
    heartbeats.beat(_from_this_machine(key))


def is_heard_here(key: str) -> bool:
    """For a container's own check, which another container's worker must not pass for it."""
    return is_heard(_from_this_machine(key))


def _from_this_machine(key: str) -> str:
    return f"{key}@{socket.gethostname()}"
