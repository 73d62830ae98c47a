"""Whose programs may run on this machine, with the sandbox or without it."""

from django.conf import settings
from django.contrib.auth.models import User

from arena.judge import self_test
from sitekit.refusals import Forbidden


def sandbox_is_in_use() -> bool:
    return bool(settings.ARENA_SANDBOX) and self_test() is None


def refusal_of_programs_by(author: User | None) -> Forbidden | None:
    """The house, which has no author, runs only the programs that ship with the site."""
    if author is None:
        return None
    if not settings.ARENA_SANDBOX:
        if author.is_staff:
            return None
        message = "The sandbox is switched off, so programs are for staff only. Upload a tree."
        return Forbidden("staff_only", message)
    if fault := self_test():
        return Forbidden("sandbox_unavailable", f"{fault} Upload a tree instead.")
    return None
