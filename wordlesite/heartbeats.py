"""The heartbeats that the health route listens for."""

from arena.queue.confinement import WORKER_WITHOUT_SANDBOX
from sitekit.heartbeats import INTERVAL_SECONDS, SILENCE_SECONDS, beat, is_heard

__all__ = [
    "INTERVAL_SECONDS",
    "SCHEDULER",
    "SILENCE_SECONDS",
    "WORKER",
    "WORKER_WITHOUT_SANDBOX",
    "beat",
    "is_heard",
]

WORKER = "heartbeat:worker"
SCHEDULER = "heartbeat:scheduler"
