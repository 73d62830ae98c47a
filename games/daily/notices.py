"""Messages for the game page.

It shows no other messages, since a name that a user wrote could spoil the word.
"""

from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.http import HttpRequest

TAG = "game"


def tell_at_the_board(request: HttpRequest, text: str) -> None:
    """Only for text that no user wrote."""
    messages.info(request, text, extra_tags=TAG, fail_silently=True)


def take_notices(request: HttpRequest) -> list[Message]:
    pending = list(messages.get_messages(request))
    for message in pending:
        if message.extra_tags != TAG:
            messages.add_message(request, message.level, message.message, message.extra_tags or "")
    return [message for message in pending if message.extra_tags == TAG]
