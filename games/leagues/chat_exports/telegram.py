"""The result.json of Telegram Desktop, read a message at a time."""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _

from games.leagues.chat_exports.limits import MAX_MESSAGE_CHARACTERS, giving_way
from games.leagues.chat_exports.messages import Author, Message
from games.leagues.chat_exports.names import DELETED_ACCOUNT
from sitekit.refusals import Refusal

_START = re.compile(r'\s*\{.*"(?:messages|chats|personal_information|about)"\s*:', re.DOTALL)
_KEYS_OF_A_WHOLE_ACCOUNT = ("chats", "left_chats", "personal_information", "contacts")

_PIECE_CHARACTERS = 16_384
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder(strict=False)


def is_export(start: str) -> bool:
    return bool(_START.match(start))


def messages_in(text: IO[str]) -> Iterator[Message]:
    reader = _JsonReader(text)
    has_messages = False
    for _member in giving_way(reader.each_within("{", "}")):
        key = reader.value()
        reader.expect(":")
        if key in _KEYS_OF_A_WHOLE_ACCOUNT:
            raise Refusal(
                "whole_account",
                _(
                    "This is an export of a whole Telegram account. "
                    "Open the group, and choose Export chat history from its own menu."
                ),
            )
        if key == "messages":
            has_messages = True
            yield from (_message(reader.value()) for _item in reader.each_within("[", "]"))
        else:
            reader.value()
    if not has_messages:
        raise _not_from_telegram()
    reader.expect("")


def _message(fields: object) -> Message:
    if not isinstance(fields, dict) or "type" not in fields:
        raise _not_from_telegram()
    if fields["type"] == "service":
        return Message(None, "")
    text = fields.get("text")
    parts = text if isinstance(text, list) else [text]
    if _is_forwarded(fields):
        return Message(_author(fields), "", "".join(map(_text_of, parts)))
    own = "".join("\n" if _is_quote(part) else _text_of(part) for part in parts)
    return Message(_author(fields), own, "\n".join(map(_text_of, filter(_is_quote, parts))))


def _author(fields: dict[str, Any]) -> Author | None:
    """The id tells apart two people of one name, and deleted accounts, which have none."""
    name, account = fields.get("from"), fields.get("from_id")
    if not (name or account):
        return None
    # Older exports give a person's id as a bare number.
    key = str(account).removeprefix("user") if account else f"name:{name}"
    return Author(f"telegram:{key}", str(name or DELETED_ACCOUNT))


def _is_forwarded(fields: dict[str, Any]) -> bool:
    """From someone else, that is. People also forward their own result from another chat."""
    if "forwarded_from_id" in fields:
        return bool(fields["forwarded_from_id"] != fields.get("from_id"))
    if "forwarded_from" not in fields:
        return False
    return not fields["forwarded_from"] or fields["forwarded_from"] != fields.get("from")


def _is_quote(part: object) -> bool:
    return isinstance(part, dict) and part.get("type") == "blockquote"


def _text_of(part: object) -> str:
    text = part.get("text") if isinstance(part, dict) else part
    return text if isinstance(text, str) else ""


class _JsonReader:
    """`json.load` would need ten times the file's size, and hold up every thread for seconds."""

    def __init__(self, text: IO[str]) -> None:
        self._text, self._held, self._at = text, "", 0

    def each_within(self, opening: str, closing: str) -> Iterator[None]:
        """Stops before each member of an object or an array, for the caller to read it."""
        self.expect(opening)
        while self._next_character() != closing:
            yield
            if self._next_character() != closing:
                self.expect(",")
        self.expect(closing)

    def expect(self, character: str) -> None:
        if self._next_character() != character:
            raise _damaged()
        self._at += 1

    def value(self) -> object:
        self._next_character()
        while len(self._held) - self._at <= MAX_MESSAGE_CHARACTERS:
            try:
                value, end = _DECODER.raw_decode(self._held, self._at)
            except (ValueError, RecursionError):
                end = len(self._held)
            # A value that reaches the end may be a number with more digits to come.
            if end < len(self._held):
                self._at = end
                return value
            if not self._read_on():
                break
        raise _damaged()

    def _next_character(self) -> str:
        """The next that is not a space, or "" at the end."""
        while True:
            self._at = _SPACE.match(self._held, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._held) or not self._read_on():
                return self._held[self._at : self._at + 1]

    def _read_on(self) -> bool:
        """At least doubles what is held, so that a long value is tried only a few times."""
        rest = self._held[self._at :]
        more = self._text.read(max(_PIECE_CHARACTERS, len(rest)))
        self._held, self._at = rest + more, 0
        return bool(more)


def _damaged() -> Refusal:
    message = _("The JSON is damaged or cut short. Export the chat again, and let it finish.")
    return Refusal("damaged_export", message)


def _not_from_telegram() -> Refusal:
    return Refusal("not_an_export", _("This JSON is not Telegram's export of a chat."))
