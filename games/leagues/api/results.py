from typing import Any

from django.utils import timezone
from django.utils.decorators import method_decorator
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leagues.chat_exports.formats import is_export
from games.leagues.chat_exports.importing import import_chat
from games.leagues.chat_exports.uploads import ExportUpload
from games.leagues.membership import league_of_member
from games.leagues.outside.following import game_taking_results
from games.leagues.outside.pasting import paste_results
from games.leagues.outside.senders import id_of, senders_with_results
from games.leagues.own_text import require_own_text
from games.models import Sender
from sitekit.api import refusals
from sitekit.users import signed_in_user


class NewResultsSerializer(serializers.Serializer[Any]):
    text = serializers.CharField(required=False, help_text="Your own share text.")
    file = serializers.FileField(required=False, help_text="A chat's export, from the owner.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if len(attrs) != 1:
            raise serializers.ValidationError(_("Send either text or file."))
        return attrs


class SenderSerializer(serializers.Serializer[Any]):
    id = serializers.SerializerMethodField(help_text="Negative for a guest.")
    name = serializers.CharField(source="__str__")
    games = serializers.IntegerField()
    average = serializers.FloatField(help_text="With a loss as 7.")

    def get_id(self, sender: Sender) -> int:
        return id_of(sender)


class AddedResultsSerializer(serializers.Serializer[Any]):
    added = serializers.IntegerField()
    repeated = serializers.IntegerField()
    unclear = serializers.IntegerField()
    reasons = serializers.ListField(
        child=serializers.CharField(),
        help_text="Why each unclear result of a share text is so. An import's are on its page.",
    )
    senders = SenderSerializer(many=True, help_text="Everyone in the league who has a result.")


@method_decorator(sensitive_post_parameters(), "dispatch")
class ResultsView(APIView):
    permission_classes = [IsAuthenticated]
    large_upload = ExportUpload()

    @extend_schema(
        tags=["Daily game"],
        request=NewResultsSerializer,
        responses={200: AddedResultsSerializer, **refusals(400, 403, 404, 409, 413, 503)},
    )
    def post(self, request: Request, league_id: int) -> Response:
        """Add results to a league that follows another site's game."""
        user, now = signed_in_user(request), timezone.now()
        league = league_of_member(user, league_id)
        game = game_taking_results(league)
        sent = NewResultsSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        text, upload = sent.validated_data.get("text", ""), sent.validated_data.get("file")
        reply: dict[str, Any]
        if upload or (league.owner_id == user.pk and is_export(text)):
            done = import_chat(league, user, upload.read() if upload else text.encode(), now)
            reply = {"added": done.added, "repeated": done.repeated, "unclear": done.unclear_count}
            reasons = []
        else:
            require_own_text(text)
            paste = paste_results(game, user, text, now)
            reasons = paste.unclear
            reply = {
                "added": len(paste.added),
                "repeated": len(paste.repeated),
                "unclear": len(reasons),
            }
        reply |= {"reasons": reasons, "senders": senders_with_results(league)}
        return Response(AddedResultsSerializer(reply).data)
