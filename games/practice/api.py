from typing import Any

from django.middleware.csrf import get_token
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.daily.api import (
    GameSerializer,
    GuessSerializer,
    PuzzleListSerializer,
    described_list,
    enforce_csrf_if_anonymous,
    validated_guess,
)
from games.daily.visitors import visitor_of
from games.models import Challenge, PracticeGame
from games.practice import playing
from games.practice.lists import offered_lists
from games.practice.visibility import challenge_at, own_game
from sitekit.api import refusals
from sitekit.rate_limits import spend

_TAGS = ["Practice"]


class PracticeSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    word_length = serializers.IntegerField()
    word_list = PuzzleListSerializer()
    game = GameSerializer()


class NewPracticeSerializer(serializers.Serializer[Any]):
    hard_mode = serializers.BooleanField(default=False)
    challenge = serializers.CharField(
        allow_null=True,
        default=None,
        help_text="A challenge's code, to play its word. Sending it again gives the same game.",
    )
    word_list = serializers.CharField(
        allow_null=True,
        default=None,
        help_text="A name from `practice/lists/`, or null for the daily list. "
        "A challenge keeps its own list.",
    )


class OfferedListSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(help_text="Send it as `word_list`, to start a game.")
    word_length = serializers.IntegerField(source="length")


class OfferedListsSerializer(serializers.Serializer[Any]):
    lists = OfferedListSerializer(many=True, help_text="The daily list comes first.")


class ChallengeSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    url = serializers.URLField(help_text="Where a friend plays the word, and the grids are shown.")


class NewChallengeSerializer(serializers.Serializer[Any]):
    word = serializers.CharField(help_text="Any guess of the list that is not blocked.")
    word_list = serializers.CharField(allow_null=True, default=None, help_text="As for a new game.")


def practice_state(game: PracticeGame) -> dict[str, Any]:
    """All that its player may know of a game. The page starts from the same data."""
    state = {
        "id": game.pk,
        "word_length": len(game.answer),
        "word_list": described_list(game.word_list_id),
        "game": game,
    }
    return PracticeSerializer(state).data


class ListsView(APIView):
    @extend_schema(tags=_TAGS, responses={200: OfferedListsSerializer})
    def get(self, request: Request) -> Response:
        """The word lists on which a game can be started."""
        return Response(OfferedListsSerializer({"lists": offered_lists(timezone.now())}).data)


class StartView(APIView):
    @extend_schema(
        tags=_TAGS,
        request=NewPracticeSerializer,
        responses={201: PracticeSerializer, **refusals(400, 403, 404, 429)},
    )
    def post(self, request: Request) -> Response:
        """Start a game of a random word from an offered list, or of a challenge's word."""
        enforce_csrf_if_anonymous(request)
        wanted = NewPracticeSerializer(data=request.data)
        wanted.is_valid(raise_exception=True)
        hard_mode, code = wanted.validated_data["hard_mode"], wanted.validated_data["challenge"]
        spend(request, "practice")
        visitor, now = visitor_of(request), timezone.now()
        if code:
            game = playing.accept_challenge(visitor, challenge_at(code), now, hard_mode)
        else:
            name = wanted.validated_data["word_list"]
            game = playing.start_practice(visitor, now, hard_mode, list_name=name)
        return Response(practice_state(game), status.HTTP_201_CREATED)


class GameView(APIView):
    @extend_schema(tags=_TAGS, responses={200: PracticeSerializer, **refusals(404)})
    def get(self, request: Request, game_id: int) -> Response:
        """One of your practice games. Sets the CSRF cookie."""
        get_token(request)
        return Response(practice_state(own_game(visitor_of(request), game_id)))


class GuessesView(APIView):
    @extend_schema(
        tags=_TAGS,
        request=GuessSerializer,
        responses={200: PracticeSerializer, **refusals(400, 403, 404, 409)},
    )
    def post(self, request: Request, game_id: int) -> Response:
        """Play a guess. A refusal costs no turn. The game keeps its list: `list_key` is ignored."""
        enforce_csrf_if_anonymous(request)
        visitor = visitor_of(request)
        guess = validated_guess(
            GuessSerializer(data=request.data), lambda: own_game(visitor, game_id).list_words
        )
        game = playing.play_practice_guess(
            visitor, game_id, guess["word"], guess["turn"], timezone.now(), guess["hard_mode"]
        )
        return Response(practice_state(game))


class HardModeView(APIView):
    @extend_schema(tags=_TAGS, responses={200: PracticeSerializer, **refusals(403, 404, 409)})
    def delete(self, request: Request, game_id: int) -> Response:
        """Switch hard mode off for the rest of your game. Sending it again is safe."""
        enforce_csrf_if_anonymous(request)
        game = playing.switch_off_practice_hard_mode(visitor_of(request), game_id)
        return Response(practice_state(game))


class ChallengeView(APIView):
    @extend_schema(
        tags=_TAGS, request=None, responses={200: ChallengeSerializer, **refusals(403, 404)}
    )
    def post(self, request: Request, game_id: int) -> Response:
        """A link to your finished game's word, which does not reveal it. A game has one link."""
        enforce_csrf_if_anonymous(request)
        challenge = playing.make_challenge(visitor_of(request), game_id, timezone.now())
        return _link_to(challenge, request, status.HTTP_200_OK)


class NewChallengeView(APIView):
    @extend_schema(
        tags=_TAGS,
        request=NewChallengeSerializer,
        responses={201: ChallengeSerializer, **refusals(400, 403, 404, 429)},
    )
    def post(self, request: Request) -> Response:
        """A link to a word of your choice. Its games count in nobody's statistics."""
        enforce_csrf_if_anonymous(request)
        wanted = NewChallengeSerializer(data=request.data)
        wanted.is_valid(raise_exception=True)
        word, list_name = wanted.validated_data["word"], wanted.validated_data["word_list"]
        spend(request, "practice")
        challenge = playing.make_challenge_on(word, timezone.now(), list_name)
        return _link_to(challenge, request, status.HTTP_201_CREATED)


def _link_to(challenge: Challenge, request: Request, status_code: int) -> Response:
    url = request.build_absolute_uri(challenge.get_absolute_url())
    return Response(ChallengeSerializer({"code": challenge.code, "url": url}).data, status_code)
