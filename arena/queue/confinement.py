"""Whose programs are taken, and which worker runs them.

Only a worker knows whether its sandbox holds, so the workers report and the web listens.
"""

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Q

from arena.judge import Kind, self_test
from sitekit import heartbeats
from sitekit.refusals import Forbidden

# Each state has its own heartbeat key, so that workers in different states do not overwrite each
# other's reports.
WORKER_WITH_SANDBOX = "heartbeat:worker-with-sandbox"
WORKER_WITHOUT_SANDBOX = "heartbeat:worker-without-sandbox"
WORKER_WITH_SANDBOX_OFF = "heartbeat:worker-with-sandbox-off"

STAFF_ONLY = "The sandbox is switched off, so programs are for staff only. Upload a tree."

# Safe without a sandbox: trees, and the programs that ship with the site, which have no author.
_HARMLESS = Q(kind=Kind.TREE.value) | Q(author=None)


def refusal_of_programs_by(author: User | None) -> Forbidden | None:
    """Why this author may not upload a program, or None if they may.

    While no worker's heartbeat is heard, programs are accepted and wait in the queue.
    """
    if author is None or heartbeats.is_heard(WORKER_WITH_SANDBOX):
        return None
    if not settings.ARENA_SANDBOX or heartbeats.is_heard(WORKER_WITH_SANDBOX_OFF):
        return None if author.is_staff else Forbidden("staff_only", STAFF_ONLY)
    if fault := heartbeats.news_of(WORKER_WITHOUT_SANDBOX):
        return Forbidden("sandbox_unavailable", f"{fault} Upload a tree instead.")
    return None


def sandbox_fault() -> str | None:
    """Why this worker has no sandbox although it should."""
    return self_test() if settings.ARENA_SANDBOX else None


def report(fault: str | None) -> None:
    if not settings.ARENA_SANDBOX:
        heartbeats.beat(WORKER_WITH_SANDBOX_OFF)
    elif fault:
        heartbeats.beat(WORKER_WITHOUT_SANDBOX, fault)
    else:
        heartbeats.beat(WORKER_WITH_SANDBOX)


def sandbox_is_in_use() -> bool:
    return bool(settings.ARENA_SANDBOX) and self_test() is None


def sandbox_has_broken() -> bool:
    return self_test.afresh() is not None


def work_without_a_sandbox() -> Q:
    """The submissions that a worker with no sandbox may claim. It leaves the rest to others."""
    if settings.ARENA_SANDBOX:
        return _HARMLESS
    if heartbeats.is_heard(WORKER_WITH_SANDBOX):
        return _HARMLESS | Q(author__is_staff=True)
    # The sandbox is switched off and no worker has one. Claim everything, so that a program which
    # may not run gets a verdict that says why.
    return Q()
