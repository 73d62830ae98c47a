"""The part of the kit that runs on a member's machine: any system, Python 3.10, no packages.

It is imported before the judge's modules, and gives them the two names that Python 3.10 lacks.
"""

import enum
import typing


class _StrEnum(str, enum.Enum):  # noqa: UP042
    def __str__(self) -> str:
        return str(self.value)


vars(enum).setdefault("StrEnum", _StrEnum)
vars(typing).setdefault("Self", typing.TypeVar("Self"))
