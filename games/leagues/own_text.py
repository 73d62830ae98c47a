"""Keeps a group's chat from being credited to whoever pastes it."""

from django.utils.translation import gettext as _

from games.leagues.chat_exports.formats import is_export
from sitekit.refusals import Refusal


def require_own_text(text: str) -> None:
    if is_export(text):
        message = _(
            "That is a chat, with several people's messages. Paste only your own share text. "
            "The league's owner can import the chat."
        )
        raise Refusal("chat_export", message)
