"""A file's text, which can be gone through several times and is never held whole."""

import codecs
import io
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import IO, Self

from sitekit.decoding import encoding_of
from solver.words import WORD_LENGTH
from wordlists.files.entries import BadWordFile

BLOCK_SIZE = 32 * 1024
# Room for a whole list on one line.
MAX_LINE_CHARACTERS = 250_000
WESTERN = "cp1252"
COMMENT = re.compile(r"(?:#|//|```).*")
# The last batch holds a whole block's lines, the lines after them, and a last line with no newline.
_GROUPS_IN_THE_LAST_BATCH = 3
# What old editors pad a file with.
_PADDING = "\0\x1a"


@dataclass(frozen=True)
class Batch:
    """Whole lines that follow each other."""

    start: int  # the number of the first
    lines: list[str]
    is_last: bool = False

    def numbered(self) -> Iterator[tuple[int, str]]:
        return enumerate(self.lines, self.start)


@dataclass(frozen=True)
class Text:
    file: IO[bytes]
    encoding: str
    word_length: int = WORD_LENGTH  # Words are told from titles and notes by their length.

    @classmethod
    def of(cls, file: IO[bytes], word_length: int = WORD_LENGTH) -> Self:
        """Bytes that are no form of Unicode are taken as Western European."""
        file.seek(0)
        if (encoding := encoding_of(file.read(BLOCK_SIZE))).startswith(("utf-16", "utf-32")):
            return cls(file, encoding, word_length)
        file.seek(0)
        try:
            for _ in codecs.iterdecode(iter(partial(file.read, BLOCK_SIZE), b""), "utf-8"):
                pass
        except UnicodeDecodeError:
            return cls(file, WESTERN, word_length)
        return cls(file, "utf-8", word_length)

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")

    @property
    def head(self) -> str:
        return next(self.blocks(), "")

    def blocks(self) -> Iterator[str]:
        """The text in blocks, with plain newlines.

        Each call tracks its own position in the file.
        """
        decoder = codecs.getincrementaldecoder(self.encoding)("replace")
        newlines = io.IncrementalNewlineDecoder(decoder, translate=True)
        place, is_padded = 0, False
        while True:
            self.file.seek(place)
            data = self.file.read(BLOCK_SIZE)
            block = newlines.decode(data, final=not data).replace("\ufeff", "")
            text = block.rstrip(_PADDING)
            if "\0" in text or (is_padded and text):
                raise BadWordFile(
                    "it is not text. Unpack an archive, or save a spreadsheet as CSV."
                )
            yield text
            if not data:
                return
            place, is_padded = place + len(data), is_padded or text != block

    def batches(self) -> Iterator[Batch]:
        """The lines in batches. The last is kept large, so that a closing note is never split."""
        start, waiting = 1, deque[list[str]]()
        for lines in self._groups_of_lines():
            waiting.append(lines)
            if len(waiting) > _GROUPS_IN_THE_LAST_BATCH:
                yield (batch := Batch(start, waiting.popleft()))
                start += len(batch.lines)
        yield Batch(start, list(chain.from_iterable(waiting)), is_last=True)

    def lines(self) -> Iterator[tuple[int, str]]:
        for batch in self.batches():
            yield from batch.numbered()

    def _groups_of_lines(self) -> Iterator[list[str]]:
        count, unfinished = 0, ""
        for block in self.blocks():
            *lines, unfinished = (unfinished + block).split("\n")
            count += len(lines)
            if len(unfinished) > MAX_LINE_CHARACTERS:
                unfinished = COMMENT.sub("#", unfinished)
            if len(unfinished) > MAX_LINE_CHARACTERS:
                raise BadWordFile(
                    f"line {count + 1} has over {MAX_LINE_CHARACTERS:,} characters. "
                    "Put each word on a line of its own."
                )
            if lines:
                yield lines
        yield [unfinished]
