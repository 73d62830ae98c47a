"""From an uploaded file to its messages. The file is read in pieces, and never put on disk."""

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO, TextIOWrapper
from pathlib import PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from games.leagues.chat_exports import telegram, whatsapp
from games.leagues.chat_exports.limits import MAX_EXPORT_BYTES, giving_way, too_large
from games.leagues.chat_exports.messages import Message
from sitekit.decoding import decode, encoding_of
from sitekit.refusals import Refusal, TooLarge

Opener = Callable[[], IO[bytes]]

MAX_FILES_IN_A_ZIP = 20_000
_START_LENGTH = 16_384
_ZIP_SIGNATURE, _ZIP_ENTRY_SIGNATURE = b"PK", b"PK\x01\x02"
_ZIP_ENCRYPTED_FLAG = 1
_ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)
_USUAL_NAMES = ("_chat.txt", "result.json")


def is_export(text: str) -> bool:
    """As against a share text. Also true of an export that `messages_in` would refuse."""
    start = text[:_START_LENGTH].lstrip("\ufeff")
    return _is_html(start) or telegram.is_export(start) or whatsapp.is_export(start)


def messages_in(content: bytes) -> Iterator[Message]:
    if len(content) > MAX_EXPORT_BYTES:
        raise too_large()
    if not content.startswith(_ZIP_SIGNATURE):
        yield from _messages_of(partial(BytesIO, content))
        return
    # Counted first, since opening a zip makes an object for every entry.
    if content.count(_ZIP_ENTRY_SIGNATURE) > MAX_FILES_IN_A_ZIP:
        raise TooLarge("too_large", _("The zip has too many files. Export the chat without media."))
    try:
        with ZipFile(BytesIO(content)) as archive:
            yield from _messages_of(partial(archive.open, _chat_in(archive)))
    except _ZIP_ERRORS:
        message = _("The zip is damaged or cut short. Export the chat again.")
        raise Refusal("damaged_export", message) from None


def _messages_of(open_bytes: Opener) -> Iterator[Message]:
    first_bytes = open_bytes().read(_START_LENGTH)
    # The squares come later, in the encoding that both apps write.
    is_plain = first_bytes.isascii() and b"\0" not in first_bytes
    encoding = "utf-8" if is_plain else encoding_of(first_bytes)

    def open_text() -> IO[str]:
        return TextIOWrapper(open_bytes(), encoding, errors="replace", newline="")

    start = open_text().read(_START_LENGTH).lstrip("\ufeff")
    if _is_html(start):
        raise Refusal(
            "html_export",
            _("This is a web page. In Telegram's export settings, change the format to JSON."),
        )
    if telegram.is_export(start):
        return telegram.messages_in(open_text())
    if whatsapp.is_export(start):
        return whatsapp.messages_in(open_text)
    if not start.strip():
        raise Refusal("not_an_export", _("The file is empty."))
    raise Refusal(
        "not_an_export",
        _(
            "This is not a chat's export. It has neither WhatsApp's lines, which begin with a date "
            "and a time, nor Telegram's JSON."
        ),
    )


def _is_html(start: str) -> bool:
    return start.lstrip().lower().startswith(("<!doctype html", "<html"))


def _chat_in(archive: ZipFile) -> ZipInfo:
    if sum(entry.file_size for entry in archive.infolist()) > MAX_EXPORT_BYTES:
        raise too_large()
    texts = [entry for entry in archive.infolist() if _may_be_a_chat(entry)]
    for entry in texts:
        # Python unpacks the other methods with no bound on their size.
        is_usual = entry.compress_type in (ZIP_STORED, ZIP_DEFLATED)
        if entry.flag_bits & _ZIP_ENCRYPTED_FLAG or not is_usual:
            message = _("The zip has a password or an unusual packing. Upload the chat's own file.")
            raise Refusal("unreadable_zip", message)
    # The other texts are documents that someone sent to the chat.
    chats = [entry for entry in texts if PurePosixPath(entry.filename).name in _USUAL_NAMES]
    chats = _exports_among(chats, archive) or _exports_among(texts, archive)
    chats = [entry for entry in chats if not entry.filename.endswith(".html")] or chats[:1]
    if not chats:
        raise Refusal("not_an_export", _("The zip has no chat from WhatsApp or Telegram in it."))
    if len(chats) > 1:
        message = _("The zip has several chats in it. Unpack it, and upload one at a time.")
        raise Refusal("several_chats", message)
    return chats[0]


def _may_be_a_chat(entry: ZipInfo) -> bool:
    path = PurePosixPath(entry.filename)
    # A Mac adds a "._" twin of each file.
    return path.suffix.lower() in (".txt", ".json", ".html") and not path.name.startswith("._")


def _exports_among(entries: list[ZipInfo], archive: ZipFile) -> list[ZipInfo]:
    return [
        entry
        for entry in giving_way(entries)
        if is_export(decode(archive.open(entry).read(_START_LENGTH)))
    ]
