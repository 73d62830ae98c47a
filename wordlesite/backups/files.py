"""The file: gzipped lines of JSON, first a header and then batches of rows."""

import base64
import gzip
import json
import os
import tempfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any

from django.core.management import CommandError

FORMAT = "wordlesite backup 1"
_FIRST_LINE = f'"{FORMAT}"\n'.encode()


@dataclass(frozen=True)
class Header:
    # The schema that the rows fit, as (app, migration) pairs.
    migrations: list[tuple[str, str]]
    # Without it, every browser would lose its anonymous games and its sign-in.
    secret_key: str


@dataclass(frozen=True)
class Batch:
    model: str
    fields: list[str]
    rows: list[tuple[Any, ...]]


def write(path: Path, header: Header, batches: Iterable[Batch]) -> int:
    """The number of rows. The file appears whole or not at all, and only its owner can read it."""
    rows = 0
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with draft.open("wb") as raw:
            with gzip.open(raw, "wb", compresslevel=3) as file:
                file.write(_FIRST_LINE + _line(asdict(header)))
                for batch in batches:
                    file.write(_line(vars(batch)))
                    rows += len(batch.rows)
            raw.flush()
            os.fsync(raw)
        draft.replace(path)
    return rows


def read_header(path: Path) -> Header:
    """Reads the file to its end, so that damage is found before anything is changed."""
    lines = _lines(path)
    header = json.loads(next(lines))
    for _ in lines:
        pass
    return Header([(app, name) for app, name in header["migrations"]], header["secret_key"])


def read_batches(
    path: Path, on_progress: Callable[[int], object] = lambda _: None
) -> Iterator[Batch]:
    lines = _lines(path, on_progress)
    next(lines)
    return (Batch(**json.loads(line)) for line in lines)


def _lines(path: Path, on_progress: Callable[[int], object] = lambda _: None) -> Iterator[bytes]:
    try:
        with path.open("rb") as raw, gzip.open(raw) as file:
            if file.read(len(_FIRST_LINE)) != _FIRST_LINE:
                raise CommandError(f"{path} was not written by the backup command.")
            for line in file:
                yield line
                on_progress(raw.tell())
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise CommandError(f"{path} is damaged, or is not a backup: {error}.") from None
    except OSError as error:
        raise CommandError(f"{path} cannot be read: {error.strerror}.") from None


def _line(content: dict[str, Any]) -> bytes:
    return json.dumps(content, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    """In the form that the field's `to_python` reads."""
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date | datetime) else str(value)
