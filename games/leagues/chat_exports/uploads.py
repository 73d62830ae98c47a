"""Who may send a request as large as an export. Decided before any of its body is read."""

from contextlib import suppress
from typing import cast

from django.contrib.auth.models import AnonymousUser, User
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request
from rest_framework.settings import api_settings

from games.leagues.chat_exports.limits import MAX_EXPORT_BYTES, too_large
from games.models import OutsideGame
from sitekit.refusals import Forbidden, TooLarge


class ExportUpload:
    """A view's `large_upload`, which `UploadSizeMiddleware` asks."""

    max_bytes = MAX_EXPORT_BYTES

    def too_large(self) -> TooLarge:
        return too_large()

    def check_sender(self, request: HttpRequest, league_id: int) -> None:
        user = request.user if request.user.is_authenticated else _holder_of_token(request)
        games = OutsideGame.objects.filter(league=league_id)
        if not (user.is_authenticated and games.filter(league__owner=user).exists()):
            raise Forbidden("not_the_owner", _("Only the league's owner can upload its chat."))


def _holder_of_token(request: HttpRequest) -> User | AnonymousUser:
    # The check of a session would read the body, for its CSRF token.
    for scheme in api_settings.DEFAULT_AUTHENTICATION_CLASSES:
        if scheme is not SessionAuthentication:
            with suppress(AuthenticationFailed):
                if found := scheme().authenticate(Request(request)):
                    return cast(User, found[0])
    return AnonymousUser()
