"""Who is playing: an account, or a browser known by a signed cookie."""

import uuid
from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin

from games.models import Game, GameQuerySet, Player

COOKIE_NAME = "visitor"
# The longest that browsers allow. Each use starts it again.
COOKIE_SECONDS = 400 * 24 * 3600
_KEY_IN_USE = "games.visitor_key"


@dataclass(frozen=True)
class Visitor:
    key: uuid.UUID
    user: User | None = None

    def players(self) -> QuerySet[Player]:
        """This visitor's one player, or none before their first guess."""
        if self.user:
            return Player.objects.filter(user=self.user)
        return Player.objects.filter(pk=self.key, user=None)

    def games(self) -> GameQuerySet:
        return Game.objects.filter(player__in=self.players())

    def create_player(self) -> Player:
        if self.user:
            return Player.objects.create(user=self.user)
        return Player.objects.create(id=self.key)


def owner_of(visitor: Visitor) -> dict[str, Any]:
    """What marks a row as the visitor's, in a table that has `user` and `visitor_key`."""
    return {"user": visitor.user} if visitor.user else {"visitor_key": visitor.key}


def cookie_key(request: HttpRequest) -> uuid.UUID | None:
    signed = request.get_signed_cookie(COOKIE_NAME, default=None)
    return uuid.UUID(signed) if signed else None


def visitor_of(request: HttpRequest) -> Visitor:
    """The request's visitor.

    It writes nothing to the database, but makes the middleware set or renew the cookie.
    """
    key = request.META.setdefault(_KEY_IN_USE, cookie_key(request) or uuid.uuid4())
    return Visitor(key, request.user if request.user.is_authenticated else None)


class VisitorCookieMiddleware(MiddlewareMixin):
    """Only views that asked for the visitor set the cookie.

    A cross-site POST arrives without it, and a new one would replace the browser's own.
    """

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if key := request.META.get(_KEY_IN_USE):
            response.set_signed_cookie(
                COOKIE_NAME,
                key.hex,
                max_age=COOKIE_SECONDS,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
            add_never_cache_headers(response)
        return response
