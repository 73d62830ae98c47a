"""How large an upload may be."""

from django.conf import settings
from django.template.defaultfilters import filesizeformat

from arena.judge import Kind
from sitekit.refusals import TooLarge


def max_bytes(kind: Kind) -> int:
    is_program = kind is Kind.PROGRAM
    return int(settings.ARENA_MAX_PROGRAM_BYTES if is_program else settings.ARENA_MAX_TREE_BYTES)


def too_large(*kinds: Kind) -> TooLarge:
    limits = " and ".join(f"{filesizeformat(max_bytes(kind))} for a {kind.value}" for kind in kinds)
    return TooLarge("too_large", f"The upload is too large. The limit is {limits}.")
