"""The site's menu: five entries at most, some of which open into a few more."""

from dataclasses import dataclass

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import pgettext

from sitekit.addresses import home

register = template.Library()


@dataclass(frozen=True)
class Link:
    label: str
    href: str


@dataclass(frozen=True)
class Group:
    label: str
    links: list[Link]


@dataclass(frozen=True)
class Menu:
    entries: list[Link | Group]
    current: Link | None


@register.simple_tag(takes_context=True)
def site_menu(context: template.Context, for_stranger: bool) -> Menu:
    # The page for server errors is rendered without a request.
    path = getattr(context.get("request"), "path", "")
    is_signed_in = getattr(context.get("user"), "is_authenticated", False)
    if is_signed_in:
        door = _link(pgettext("menu", "Account"), "account")
    else:
        door = _link(pgettext("menu", "Sign in"), "account_login")
    entries: list[Link | Group] = [door] if for_stranger else _entries(door)
    links = [link for entry in entries for link in getattr(entry, "links", [entry])]
    above = (link for link in links if _leads_to(link, path))
    return Menu(entries, max(above, key=lambda link: len(link.href), default=None))


def _entries(door: Link) -> list[Link | Group]:
    training = [
        _link(pgettext("menu", "Practice"), "practice"),
        _link(pgettext("menu", "Archive"), "archive"),
        _link(pgettext("menu", "Review any game"), "review-any"),
        _link(pgettext("menu", "Explorer"), "explorer"),
    ]
    return [
        _link(pgettext("menu", "Play"), "play"),
        Group(pgettext("menu", "Train"), training),
        Group(
            pgettext("menu", "Compete"),
            [
                _link(pgettext("menu", "Leaderboard"), "leaderboard"),
                _link(pgettext("menu", "Leagues"), "leagues"),
            ],
        ),
        *([_link(pgettext("menu", "Arena"), "arena:home")] if settings.ARENA else []),
        Group(
            pgettext("menu", "Me"),
            [
                _link(pgettext("menu", "Statistics"), "me"),
                _link(pgettext("menu", "Habits"), "habits"),
                door,
            ],
        ),
    ]


def _link(label: str, route: str) -> Link:
    return Link(label, reverse(route))


def _leads_to(link: Link, path: str) -> bool:
    return path == link.href or (link.href != home() and path.startswith(link.href))
