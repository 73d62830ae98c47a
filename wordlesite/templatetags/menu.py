"""The site's menu: five entries at most, some of which open into a few more."""

from dataclasses import dataclass

from django import template
from django.conf import settings
from django.urls import reverse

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
    door = _link("Account", "account") if is_signed_in else _link("Sign in", "account_login")
    entries: list[Link | Group] = [door] if for_stranger else _entries(door)
    links = [link for entry in entries for link in getattr(entry, "links", [entry])]
    above = (link for link in links if _leads_to(link, path))
    return Menu(entries, max(above, key=lambda link: len(link.href), default=None))


def _entries(door: Link) -> list[Link | Group]:
    training = [
        _link("Practice", "practice"),
        _link("Archive", "archive"),
        _link("Review any game", "review-any"),
        _link("Explorer", "explorer"),
    ]
    return [
        _link("Play", "play"),
        Group("Train", training),
        Group("Compete", [_link("Leaderboard", "leaderboard"), _link("Leagues", "leagues")]),
        *([_link("Arena", "arena:home")] if settings.ARENA else []),
        Group("Me", [_link("Statistics", "me"), _link("Habits", "habits"), door]),
    ]


def _link(label: str, route: str) -> Link:
    return Link(label, reverse(route))


def _leads_to(link: Link, path: str) -> bool:
    return path == link.href or (link.href != home() and path.startswith(link.href))
