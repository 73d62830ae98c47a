"""What the reader of each app's export gives."""

from typing import NamedTuple


class Author(NamedTuple):
    key: str  # The same in every export of the chat, and different for each person.
    name: str


class Message(NamedTuple):
    author: Author | None  # None for a notice from the app.
    text: str
    # What the author forwarded, quoted or pasted. A result in it may be anyone's.
    passed_on: str = ""
