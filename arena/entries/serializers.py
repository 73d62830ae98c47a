from typing import Any

from django.http import Http404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from arena.boards import SORTS, public_board
from arena.boards.goals import Knowledge
from arena.judge import Runtime
from arena.models import (
    KIND_CHOICES,
    MAX_NAME_LENGTH,
    RULEBOOK_CHOICES,
    RUNTIME_CHOICES,
    VERDICT_CHOICES,
    Board,
    Status,
    Submission,
)
from arena.queue import submissions_ahead
from solver.words import Rulebook

# What every database takes as an integer.
MAX_NUMBER = 2**31 - 1


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(serializers.FileField):
    """A file, also in the schema's reference."""


class UploadSerializer(serializers.Serializer[None]):
    file = UploadField(
        help_text="A Python program, a WebAssembly module or a tree. Its content tells which."
    )
    attached_source = UploadField(
        required=False,
        help_text="With a module: one text file for readers, not checked against the module.",
    )
    name = serializers.CharField(
        max_length=MAX_NAME_LENGTH,
        required=False,
        allow_blank=True,
        help_text="Shown on the board. The file's name by default.",
    )
    rules = serializers.CharField(
        default=Rulebook.GOLF.value, allow_blank=True, help_text="A board's name."
    )
    contest = serializers.IntegerField(
        required=False, help_text="A contest's id. Its rules then apply, whatever `rules` says."
    )
    published = serializers.BooleanField(default=False, help_text="Let anyone read the source.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # Read as absent, a script's unset variable would put the program on a public board.
        if self.initial_data.get("contest") == "":
            raise serializers.ValidationError({"contest": "Give a contest's id, or leave it out."})
        return attrs

    def validate_rules(self, name: str) -> Board:
        try:
            return public_board(name or Rulebook.GOLF.value)
        except Http404 as unknown:
            raise serializers.ValidationError(str(unknown), "invalid_choice") from None


class ChangeSerializer(serializers.Serializer[None]):
    published = serializers.BooleanField(required=False, help_text="Let anyone read the source.")
    withdrawn = serializers.BooleanField(
        required=False, help_text="Take it off the board or out of the queue, or put it back."
    )


class OriginalSerializer(serializers.Serializer[Submission]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    author = serializers.CharField(source="author_name")


class EntrySerializer(serializers.Serializer[Submission]):
    id = serializers.IntegerField()
    rank = serializers.IntegerField(
        allow_null=True,
        help_text="Among all entries of its board, or its member's place in a contest. "
        "Null when off the board, and for a contest's programs that are not final ones.",
    )
    name = serializers.CharField()
    author = serializers.CharField(source="author_name")
    rules = serializers.CharField(
        source="board_id", help_text="Its board's name, or its contest's rulebook."
    )
    kind = serializers.ChoiceField(KIND_CHOICES)
    runtime = serializers.ChoiceField(
        RUNTIME_CHOICES, allow_null=True, help_text="Null for a tree."
    )
    fuel = serializers.IntegerField(
        allow_null=True, help_text="The instructions that a module spent. Null for the rest."
    )
    histogram = serializers.ListField(
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="Games won in 1, 2, 3... guesses; null unless accepted.",
    )
    mean = serializers.FloatField(allow_null=True, help_text="Guesses a game.")
    size_bytes = serializers.IntegerField()
    obeys_hard_mode = serializers.BooleanField()
    same_tree_as = OriginalSerializer(
        allow_null=True, help_text="The first entry of a public board with this tree, if another."
    )
    is_house = serializers.BooleanField()
    is_optimum = serializers.BooleanField(help_text="The house's tree, proven the best.")
    is_best_found = serializers.BooleanField(
        help_text="The house's tree, from a search that did not finish."
    )
    published = serializers.BooleanField(help_text="Whether anyone may read the source.")
    created_at = serializers.DateTimeField()
    page = serializers.CharField(source="get_absolute_url", help_text="The path of its page.")

    def to_representation(self, instance: Submission) -> dict[str, Any]:
        return super().to_representation(instance) | {"runtime": instance.runtime or None}


class SubmissionSerializer(EntrySerializer):
    contest = serializers.IntegerField(source="board.contest_id", allow_null=True)
    sealed = serializers.BooleanField(
        source="board.sealed", help_text="Whether it was judged on a contest's sealed list."
    )
    status = serializers.ChoiceField(Status.choices)
    progress = serializers.FloatField(help_text="The share of the answers solved, from 0 to 1.")
    ahead = serializers.SerializerMethodField(help_text="How many are before it in the queue.")
    verdict = serializers.ChoiceField(
        VERDICT_CHOICES, allow_null=True, help_text="Null until judged."
    )
    message = serializers.CharField(allow_blank=True, help_text="The verdict in words.")
    cpu_seconds = serializers.FloatField(allow_null=True)
    peak_memory_bytes = serializers.IntegerField(allow_null=True)
    withdrawn = serializers.BooleanField()
    hidden = serializers.BooleanField(help_text="Taken off the board by an admin.")

    def get_ahead(self, submission: Submission) -> int:
        return submissions_ahead(submission)

    def to_representation(self, instance: Submission) -> dict[str, Any]:
        return super().to_representation(instance) | {
            "verdict": instance.verdict or None,
            "rules": instance.rulebook if instance.board.contest_id else instance.board_id,
        }


class SliceSerializer(serializers.Serializer[None]):
    limit = serializers.IntegerField(
        min_value=1, max_value=MAX_NUMBER, required=False, help_text="At most this many."
    )
    offset = serializers.IntegerField(
        min_value=0, max_value=MAX_NUMBER, default=0, help_text="Skip this many."
    )


class BoardQuerySerializer(SliceSerializer):
    best_only = serializers.BooleanField(default=False, help_text="Each author's best entry.")
    programs_only = serializers.BooleanField(default=False, help_text="No uploaded trees.")
    hard_mode = serializers.BooleanField(default=False, help_text="Entries that obey hard mode.")
    max_bytes = serializers.IntegerField(
        min_value=0, max_value=MAX_NUMBER, required=False, help_text="Entries up to this size."
    )
    sort = serializers.ChoiceField(
        list(SORTS), default="rank", help_text="By fuel, entries that have none come last."
    )


class FrontierQuerySerializer(serializers.Serializer[None]):
    runtime = serializers.ChoiceField(RUNTIME_CHOICES, default=Runtime.PYTHON.value)


class EntryListSerializer(serializers.Serializer[dict[str, Any]]):
    count = serializers.IntegerField(help_text="How many there are before limit and offset.")
    results = EntrySerializer(many=True)


class SubmissionListSerializer(EntryListSerializer):
    results = SubmissionSerializer(many=True)


class BoardSerializer(serializers.Serializer[dict[str, Any]]):
    name = serializers.CharField(source="board.name", help_text="What `rules` takes.")
    word_list = serializers.CharField(source="board.word_list.name")
    rulebook = serializers.ChoiceField(RULEBOOK_CHOICES, source="board.rulebook")
    hard_mode = serializers.BooleanField(source="board.hard_mode")
    answers = serializers.IntegerField(source="board.answer_count")
    guesses = serializers.IntegerField(source="board.guess_count")
    optimum = serializers.ChoiceField(
        Knowledge.choices, source="goal.knowledge", help_text="What is known of the best histogram."
    )
    line_to_reach = serializers.ListField(
        child=serializers.IntegerField(),
        source="goal.entry.histogram",
        allow_null=True,
        help_text="The histogram of the house's tree, if it has one.",
    )
    page = serializers.CharField(source="board.get_absolute_url", help_text="The path of its page.")


class BoardListSerializer(serializers.Serializer[dict[str, Any]]):
    count = serializers.IntegerField()
    results = BoardSerializer(many=True)
