"""The refusal of an upload that is too large."""

from django.template.defaultfilters import filesizeformat

from arena.judge import Kind
from arena.queue.limits import configured_limits
from sitekit.refusals import TooLarge


def too_large(*kinds: Kind) -> TooLarge:
    max_bytes = configured_limits().max_bytes
    limits = " and ".join(f"{filesizeformat(max_bytes(kind))} for a {kind.value}" for kind in kinds)
    return TooLarge("too_large", f"The upload is too large. The limit is {limits}.")


def module_too_large() -> TooLarge:
    limit = filesizeformat(configured_limits().max_module_bytes)
    return TooLarge("too_large", f"The upload is too large. The limit is {limit} for a module.")


def max_attached_bytes() -> int:
    """A module's source may be as long as a Python program."""
    return configured_limits().max_program_bytes


def attached_source_too_large() -> TooLarge:
    limit = filesizeformat(max_attached_bytes())
    return TooLarge("too_large", f"The attached source is too large. The limit is {limit}.")


def too_large_for_any_kind() -> TooLarge:
    """For an upload that is refused unread."""
    return TooLarge(
        "too_large",
        f"{too_large(Kind.PROGRAM, Kind.TREE).message} A WebAssembly module may have "
        f"{filesizeformat(configured_limits().max_module_bytes)}, "
        f"and its attached source {filesizeformat(max_attached_bytes())}.",
    )
