"""Stands in for the library with which the site tells a file's encoding."""

from collections.abc import Iterable
from contextlib import suppress


def detect(content: bytes, include_encodings: Iterable[str], **_: object) -> dict[str, str | None]:
    for encoding in include_encodings:
        with suppress(UnicodeDecodeError):
            content.decode(encoding)
            return {"encoding": encoding}
    return {"encoding": None}
