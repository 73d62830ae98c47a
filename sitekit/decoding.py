"""Bytes to text, in whichever encoding an editor saved them."""

import json

import chardet

# No other code page: in a few words they cannot be told from Windows-1252.
_NARROW = ("utf-8", "cp1252")
# Tried only if the text has a zero byte. Otherwise a stale `# coding:` line could make ASCII be
# read as UTF-16.
_WIDE = ("utf-16-le", "utf-16-be")


def decode(content: bytes) -> str:
    """Never fails. Every line of the result ends in a plain newline."""
    text = content.decode(encoding_of(content), errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(content: bytes) -> str:
    # Tried before chardet, which can mistake UTF-16 with no byte order mark for Chinese.
    encoding: str = json.detect_encoding(content)
    if encoding == "utf-8":
        choices = _NARROW + _WIDE if b"\0" in content else _NARROW
        found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=choices)
        encoding = found["encoding"] or encoding
    return encoding
