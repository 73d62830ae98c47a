"""What Slack and Discord take, and posting it."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from html import escape
from http import HTTPStatus
from urllib.parse import parse_qsl, urlencode, urlsplit
from urllib.request import Request

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.leagues.chat.transport import NoReply, NotSent, Reply, exchange
from games.models.leagues import MAX_ADDRESS_LENGTH
from sitekit.refusals import Refusal
from sitekit.text import printable
from sitekit.wording import isolate

TIMEOUT_SECONDS = 10
_ADDRESS = re.compile(r"https://([^/?#]+)/[!-~]+", re.IGNORECASE)
_DISCORD_HOSTS = {"discord.com", "discordapp.com"}
_DISCORD_PATH = re.compile(r"/api/(v\d+/)?webhooks/")
# An address that names no version gets a deprecated one.
_DISCORD_VERSIONED_PATH = "/api/v10/webhooks/"
_DISCORD_NEEDS_A_THREAD = re.compile(rb'"code":\s*220001\b')
_SLACK_WORKFLOW_PATHS = ("/triggers/", "/workflows/")
_MAX_WAIT_SECONDS = 3600
_STATUS_IN_A_REASON = re.compile(r"(?<=\()\d{3}(?=\))")


class Undelivered(Exception):
    """`retry_after_seconds` is None if another try would not help, or might post it twice.

    The reason is stored, and so is English. `shown_failure` translates it for each reader.
    """

    def __init__(self, reason: str, retry_after_seconds: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after_seconds = retry_after_seconds


class WebhookGone(Undelivered):
    """The webhook no longer exists. Discord blocks a site that keeps calling such a one."""


@dataclass(frozen=True)
class Service:
    max_characters: int
    as_text: Callable[[str], str]  # So that a name mentions nobody and is no markup.
    payload: Callable[[str], dict[str, object]]
    endpoint: Callable[[str], str] = str
    user_agent: str = "Wordlesite"  # May name the league's {link}.


def shown_failure(reason: str) -> str:
    """A stored reason is its own key in the catalogue, once its status is taken out."""
    if status := _STATUS_IN_A_REASON.search(reason):
        return _(reason.replace(status[0], "{status}")).replace("{status}", status[0])
    return _(reason)


def _inert(name: str) -> str:
    """Adds zero-width spaces, so that no chat turns the name into a mention, link or emoji."""
    return re.sub(r"[@#.:]", "\\g<0>\N{ZERO WIDTH SPACE}", printable(name, stand_in=""))


def _discord_endpoint(address: str) -> str:
    """The address of Discord's own route, since its Slack-like one cannot turn markup off.

    It adds `wait`, without which Discord reports success even for a message that it drops.
    """
    parts = urlsplit(address)
    path = re.sub(r"(/slack|/github)?/*$", "", parts.path)
    path = _DISCORD_PATH.sub(_DISCORD_VERSIONED_PATH, path, count=1)
    query = urlencode(dict(parse_qsl(parts.query), wait="true"))
    return parts._replace(path=path, query=query).geturl()


SLACK = Service(
    max_characters=4000,  # Longer text is split or cut.
    as_text=lambda name: escape(_inert(name), quote=False),
    payload=lambda text: {"text": text, "mrkdwn": False, "unfurl_links": False},
)
DISCORD = Service(
    max_characters=2000,
    as_text=lambda name: re.sub(r"[\\*_~`|<>\[\]()#-]", r"\\\g<0>", _inert(name)),
    # The flag keeps the link from unfolding.
    payload=lambda text: {"content": text, "allowed_mentions": {"parse": []}, "flags": 4},
    endpoint=_discord_endpoint,
    user_agent="DiscordBot ({link}, 1) Wordlesite",  # It may block any other form.
)


def service_at(address: str) -> Service:
    """Other chats that an operator allows mostly copy Slack's format."""
    return DISCORD if _DISCORD_PATH.match(urlsplit(address).path) else SLACK


def is_slack_workflow(address: str) -> bool:
    """A workflow's webhook reports success whether or not the workflow then posts the message."""
    return urlsplit(address).path.startswith(_SLACK_WORKFLOW_PATHS)


def check_address(address: str) -> None:
    is_plain = address.isascii() and len(address) <= MAX_ADDRESS_LENGTH
    found = _ADDRESS.fullmatch(address) if is_plain else None
    if not found or found[1].lower() not in map(str.lower, settings.CHAT_HOSTS):
        message = _("Give a webhook's whole address, which starts with {hosts}")
        raise Refusal("invalid_address", message.format(hosts=_allowed_hosts()))
    if found[1].lower() in _DISCORD_HOSTS and service_at(address) is not DISCORD:
        raise Refusal(
            "invalid_address",
            _("That is a Discord link, but no webhook. Copy one from the channel's Integrations."),
        )


def _allowed_hosts() -> str:
    hosts = [isolate(f"https://{host}/") for host in settings.CHAT_HOSTS] or [""]
    either = _("{first} or {second}")
    return reduce(lambda first, second: either.format(first=first, second=second), hosts)


def post(address: str, text: str, link: str) -> None:
    try:
        check_address(address)  # The setting may have changed.
    except Refusal:
        raise Undelivered(gettext_noop("This site no longer sends to that host.")) from None
    service = service_at(address)
    body = json.dumps(service.payload(text)).encode()
    headers = {
        "Content-Type": "application/json",
        "User-Agent": service.user_agent.format(link=link),
    }
    request = Request(service.endpoint(address), body, headers)
    try:
        reply = exchange(request, TIMEOUT_SECONDS)
    except NotSent:
        raise Undelivered(gettext_noop("The service could not be reached."), 0) from None
    except NoReply:
        raise Undelivered(
            gettext_noop("The service gave no reply, so the message may not have arrived.")
        ) from None
    _check_reply(reply)


def _check_reply(reply: Reply) -> None:
    status, retry_after = reply.status, reply.retry_after
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        seconds = float(retry_after) if re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", retry_after) else 0
        reason = gettext_noop("The service asked us to slow down ({status}).")
        raise Undelivered(reason.format(status=status), min(seconds, _MAX_WAIT_SECONDS))
    if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        reason = gettext_noop("The service failed ({status}).")
        raise Undelivered(reason.format(status=status), 0)
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        reason = gettext_noop("The webhook or its channel is deleted or archived ({status}).")
        raise WebhookGone(reason.format(status=status))
    if _DISCORD_NEEDS_A_THREAD.search(reply.error_body):
        raise Undelivered(
            gettext_noop(
                "This is a forum channel, where Discord takes messages only inside a post. Make a "
                "post for the results, and add ?thread_id= and the post's ID to the address. "
                "The ID is the last number in the post's link."
            )
        )
    if status >= HTTPStatus.BAD_REQUEST:
        reason = gettext_noop(
            "The service refused it ({status}). Check that the webhook still exists."
        )
        raise Undelivered(reason.format(status=status))
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        reason = gettext_noop("The service redirected it ({status}), which we do not follow.")
        raise Undelivered(reason.format(status=status))
