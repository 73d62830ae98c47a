"""The judge's limits, as the operator has set them."""

from dataclasses import fields

from django.conf import settings

from arena.judge import Limits


def configured_limits() -> Limits:
    return Limits(
        **{field.name: getattr(settings, f"ARENA_{field.name.upper()}") for field in fields(Limits)}
    )
