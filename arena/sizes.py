"""The refusal of an upload that is too large."""

from django.template.defaultfilters import filesizeformat

from arena.judge import Kind
from arena.limits import configured_limits
from sitekit.refusals import TooLarge


def too_large(*kinds: Kind) -> TooLarge:
    max_bytes = configured_limits().max_bytes
    limits = " and ".join(f"{filesizeformat(max_bytes(kind))} for a {kind.value}" for kind in kinds)
    return TooLarge("too_large", f"The upload is too large. The limit is {limits}.")
