from typing import Any

from rest_framework import serializers

from arena.models import (
    KIND_CHOICES,
    RUNTIME_CHOICES,
    VERDICT_CHOICES,
    Status,
    Submission,
)
from arena.queue.turns import submissions_ahead

# What every database takes as an integer.
MAX_NUMBER = 2**31 - 1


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


class EntryListSerializer(serializers.Serializer[dict[str, Any]]):
    count = serializers.IntegerField(help_text="How many there are before limit and offset.")
    results = EntrySerializer(many=True)


class SubmissionListSerializer(EntryListSerializer):
    results = SubmissionSerializer(many=True)
