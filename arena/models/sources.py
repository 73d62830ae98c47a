"""Uploaded bytes. They live in the database, so that workers need no shared disk.

A row has the number of the submission that brought it, so that looking one up by a submission's
number never finds another's bytes. A contest's copies of a program all point at that one row,
which goes when the last of them does.
"""

from codecs import BOM_UTF8

from django.db import models

from arena.judge import Runtime, runtime_of
from sitekit.decoding import decode

MAX_FILENAME_LENGTH = 255


class Source(models.Model):
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Source {self.pk}"

    @property
    def text(self) -> str:
        return decode(bytes(self.content))

    @property
    def survives_editing(self) -> bool:
        """Whether its text, sent back from a page as UTF-8, is still the same program."""
        content = bytes(self.content)
        if runtime_of(content) is Runtime.WASM or "\0" in (text := self.text):
            return False
        # Python reads the bytes themselves when one of the first two lines names their encoding.
        if any(b"coding" in line for line in content.split(b"\n", 2)[:2]):
            return text.encode() == content.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        return True


class AttachedSource(models.Model):
    """What a module's author says it was built from. It is only ever shown."""

    filename = models.CharField(max_length=MAX_FILENAME_LENGTH)
    content = models.BinaryField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.filename

    @property
    def text(self) -> str:
        return decode(bytes(self.content))
