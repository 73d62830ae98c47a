"""Released names that nothing here uses any more."""

from dataclasses import dataclass
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    link: str
    required: bool
    notes: str
