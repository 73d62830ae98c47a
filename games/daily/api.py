from collections.abc import Callable
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.middleware.csrf import get_token
from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.daily import days
from games.daily.keyboards import key_rows_of
from games.daily.line import cached_line, fresh_line
from games.daily.lookup import game_of
from games.daily.play import is_archive, listed_letters, play_guess, switch_off_hard_mode
from games.daily.visitors import visitor_of
from games.models import BaseGame, Game, Puzzle, Status
from sitekit.api import refusals
from sitekit.rate_limits import spend
from sitekit.refusals import Refusal
from sitekit.wording import fill, spelled_length
from solver.wordlist import ORIGINAL, WordList
from solver.words import WordFault
from wordlists.models import ORIGINAL_KEY, StoredList, words_of


class LineSerializer(serializers.Serializer[Any]):
    played = serializers.IntegerField()
    average = serializers.FloatField(allow_null=True, help_text="A loss counts as 7.")


class RowSerializer(serializers.Serializer[Any]):
    word = serializers.CharField()
    feedback = serializers.CharField(help_text="G (green), Y (yellow) or B (grey) for each letter.")

    def to_representation(self, instance: tuple[str, str]) -> dict[str, str]:
        word, feedback = instance
        return {"word": word, "feedback": feedback}


class GameSerializer(serializers.Serializer[BaseGame]):
    status = serializers.ChoiceField(Status.choices)
    hard_mode = serializers.BooleanField()
    rows = RowSerializer(source="history", many=True)
    answer = serializers.CharField(
        source="revealed_answer", allow_null=True, help_text="Null until the game ends."
    )


class PuzzleListSerializer(serializers.Serializer[Any]):
    key = serializers.CharField(help_text="Send it with a guess, as `list_key`.")
    name = serializers.CharField()
    alphabet = serializers.CharField(help_text="Its letters, in lower case.")
    keyboard = serializers.ListField(
        child=serializers.CharField(), help_text="Rows, left to right."
    )
    direction = serializers.CharField(
        help_text="`ltr` or `rtl`. Words and feedback always begin with the first letter typed."
    )
    final_forms = serializers.DictField(
        child=serializers.CharField(),
        help_text="Each final form, with the letter that stands for it in the words of replies.",
    )


class PuzzleSerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    date = serializers.DateField()
    is_today = serializers.BooleanField()
    is_archive = serializers.BooleanField(
        help_text="Your game was begun after its day, or not finished before the day closed."
    )
    seconds_to_next_word = serializers.FloatField()
    word_length = serializers.IntegerField()
    word_list = PuzzleListSerializer()
    line = LineSerializer()
    note = serializers.CharField(
        allow_null=True, help_text="An admin's note on a special day. Null until your game ends."
    )
    game = GameSerializer()


class GuessSerializer(serializers.Serializer[Any]):
    word = serializers.CharField(help_text="`word_length` letters, in either case.")
    turn = serializers.IntegerField(help_text="From 1. Sending a turn again is safe.")
    hard_mode = serializers.BooleanField(
        allow_null=True, default=None, help_text="On with the first guess only; off with any."
    )
    list_key = serializers.CharField(
        allow_null=True,
        default=None,
        help_text="If the puzzle is no longer on this list, the guess is refused: `list_changed`.",
    )


# A serializer copies all of its fields when it is made, which costs more than using it.
_PUZZLE_SERIALIZER = PuzzleSerializer()


def puzzle_state(game: Game, now: datetime) -> dict[str, Any]:
    """All that a player may know of a puzzle. The page starts from the same data."""
    puzzle = game.puzzle
    state = {
        "number": puzzle.number,
        "date": puzzle.date,
        "is_today": puzzle.date >= days.today(now),
        "is_archive": is_archive(game, now),
        "seconds_to_next_word": days.seconds_to_next_turn(now),
        "word_length": len(puzzle.answer),
        "word_list": described_list(puzzle.word_list_id),
        # A finisher must find their own game in the line, whatever state the cache is in.
        "line": fresh_line(puzzle) if game.is_finished else cached_line(puzzle),
        "note": (puzzle.note or None) if game.is_finished else None,
        "game": game,
    }
    return _PUZZLE_SERIALIZER.to_representation(state)


@lru_cache(maxsize=64)
def described_list(list_key: str) -> dict[str, Any]:
    """The list as the API describes it. A stored list never changes, so this can be cached."""
    words = words_of(list_key)
    name = list_key if list_key == ORIGINAL_KEY else StoredList.objects.get(pk=list_key).name
    return {
        "key": list_key,
        "name": name,
        "alphabet": words.alphabet.letters,
        "keyboard": key_rows_of(words),
        "direction": words.direction,
        "final_forms": {pair[0]: pair[1] for pair in words.final_forms},
    }


class PuzzleView(APIView):
    @extend_schema(tags=["Daily game"], responses={200: PuzzleSerializer, **refusals(404)})
    def get(self, request: Request, number: int | None = None) -> Response:
        """A puzzle, its line and your game of it. Sets the CSRF cookie."""
        now = timezone.now()
        game = game_of(visitor_of(request), number, now)
        get_token(request)
        return Response(puzzle_state(game, now))


class GuessesView(APIView):
    @extend_schema(
        tags=["Daily game"],
        request=GuessSerializer,
        responses={200: PuzzleSerializer, **refusals(400, 403, 404, 409, 429)},
    )
    def post(self, request: Request, number: int) -> Response:
        """Play a guess. A refusal costs no turn."""
        enforce_csrf_if_anonymous(request)
        now = timezone.now()
        guess = validated_guess(GuessSerializer(data=request.data), lambda: _words_of(number))
        if not request.user.is_authenticated and guess["turn"] == 1:
            spend(request, "new_games")
        game = play_guess(visitor_of(request), number, now=now, **guess)
        return Response(puzzle_state(game, now))


class HardModeView(APIView):
    @extend_schema(
        tags=["Daily game"], responses={200: PuzzleSerializer, **refusals(403, 404, 409)}
    )
    def delete(self, request: Request, number: int) -> Response:
        """Switch hard mode off for the rest of your game. Sending it again is safe."""
        enforce_csrf_if_anonymous(request)
        now = timezone.now()
        return Response(puzzle_state(switch_off_hard_mode(visitor_of(request), number, now), now))


def enforce_csrf_if_anonymous(request: Request) -> None:
    # REST framework checks CSRF only for signed-in users, but anonymous players are identified by a
    # cookie too.
    if not request.user.is_authenticated:
        SessionAuthentication().enforce_csrf(request)


def _words_of(number: int) -> WordList:
    puzzle = Puzzle.objects.filter(pk=number).first()
    return puzzle.words if puzzle else ORIGINAL


def validated_guess(guess: GuessSerializer, find_words: Callable[[], WordList]) -> dict[str, Any]:
    """`find_words` is called only to word a refusal, so a valid guess costs no query here."""
    if not guess.is_valid() and "word" in guess.errors:
        words = find_words()
        length, letters = spelled_length(words.length), listed_letters(words)
        message = (
            _("Send a word of {length} letters from {letters}")
            if letters
            else _("Send a word of {length} letters from A to Z")
        )
        raise Refusal(WordFault.MALFORMED.code, fill(message, length=length, letters=letters))
    guess.is_valid(raise_exception=True)
    return dict(guess.validated_data)
