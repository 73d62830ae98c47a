"""What the API and `hint --json` say of a review and of an exploration."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from games.daily.api import RowSerializer
from games.review import sentences
from games.review.crowd.comparison import MIN_OTHERS, CommonGuess, Crowd, Others, OthersMove
from sitekit.faults import worded
from solver.advice import Comparison, Split
from solver.explorer import Exploration, ExplorerFault
from solver.faults import Fault
from solver.review import Move, Review

_CHOICE_HELP = "Guesses that the word costs against the bot's pick, on average. Below 0 is better."


class WordsField(serializers.ListField):
    child = serializers.CharField()


class FaultField(serializers.CharField):
    def to_representation(self, value: Fault) -> str:  # type: ignore[override]
        return worded(value)


class GroupSerializer(serializers.Serializer[Any]):
    feedback = serializers.CharField()
    words = WordsField()


class SplitSerializer(serializers.Serializer[Split]):
    guess = serializers.CharField()
    bits = serializers.FloatField()
    can_win = serializers.BooleanField()
    groups = serializers.SerializerMethodField(help_text="The largest first.")

    @extend_schema_field(GroupSerializer(many=True))
    def get_groups(self, split: Split) -> list[dict[str, object]]:
        return [{"feedback": colours, "words": words} for colours, words in split.groups.items()]


class MoveSerializer(serializers.Serializer[Move]):
    feedback = serializers.CharField(source="colours")
    before = WordsField(help_text="The candidates before the move.")
    after = WordsField()
    played = SplitSerializer()
    pick = SplitSerializer(help_text="The bot's guess for the same position.")
    choice = serializers.FloatField(help_text=_CHOICE_HELP)
    luck = serializers.FloatField(help_text="Guesses that the feedback cost. Below 0 is lucky.")
    explanation = serializers.SerializerMethodField()

    def get_explanation(self, move: Move) -> str:
        return sentences.explanation(move)


class ReviewSerializer(serializers.Serializer[Review]):
    answer = serializers.CharField()
    hard_mode = serializers.BooleanField()
    score = serializers.IntegerField(help_text="bot_mean + choice + luck. A loss is 7.")
    bot_mean = serializers.FloatField()
    choice = serializers.FloatField()
    luck = serializers.FloatField()
    loss_term = serializers.FloatField(help_text="Always 0: choice and luck count a loss as 7.")
    costliest_turn = serializers.IntegerField(
        allow_null=True,
        help_text="The move with the highest choice, from 1. Null if none is above 0.",
    )
    summary = serializers.SerializerMethodField()
    moves = MoveSerializer(many=True)
    bot_game = RowSerializer(
        many=True, help_text="The bot's own game, from the start. It may lose."
    )

    def get_summary(self, review: Review) -> str:
        return sentences.summary(review)


class CommonGuessSerializer(serializers.Serializer[CommonGuess]):
    guess = serializers.CharField()
    players = serializers.IntegerField()
    share = serializers.FloatField(help_text="Of the others in this position, from 0 to 1.")
    choice = serializers.FloatField(help_text=_CHOICE_HELP)


class OthersSerializer(serializers.Serializer[Others]):
    players = serializers.IntegerField()
    choice = serializers.FloatField(help_text="Their mean.")
    luck = serializers.FloatField(help_text="Their mean.")


class OthersMoveSerializer(OthersSerializer):
    guesses = CommonGuessSerializer(many=True, help_text="The commonest first.")


@extend_schema_field(OthersMoveSerializer)
class OthersMoveField(serializers.Field[OthersMove, Any, Any, Any]):
    """Wraps the serializer, which as a list's child would lose its `allow_null` in the schema."""

    def to_representation(self, value: OthersMove) -> dict[str, Any]:
        return OthersMoveSerializer(value).data


class CrowdSerializer(serializers.Serializer[Crowd]):
    day = OthersSerializer(
        allow_null=True, help_text=f"Whole games. Null with fewer than {MIN_OTHERS} others."
    )
    moves = serializers.ListField(
        child=OthersMoveField(allow_null=True),
        help_text=f"For each of your moves. Null where fewer than {MIN_OTHERS} others were there.",
    )


class DailyReviewSerializer(ReviewSerializer):
    others = serializers.SerializerMethodField(help_text="The day's other counted games. May lag.")

    @extend_schema_field(CrowdSerializer)
    def get_others(self, review: Review) -> dict[str, Any]:
        return CrowdSerializer(self.context["crowd"]).data


class AnyReviewSerializer(ReviewSerializer):
    answer_is_listed = serializers.BooleanField(
        help_text="False if the list lacks the answer, which then joins the candidates."
    )
    note = serializers.SerializerMethodField(help_text="Says so, or is empty.")

    def get_note(self, review: Review) -> str:
        return sentences.answer_note(review)


class TrialSerializer(serializers.Serializer[Comparison]):
    choice = serializers.FloatField(help_text=_CHOICE_HELP)
    hard_mode_fault = FaultField(
        source="broken_rule",
        allow_null=True,
        help_text="Why hard mode forbids the word, whatever its choice. Else null.",
    )
    explanation = serializers.SerializerMethodField()

    def get_explanation(self, trial: Comparison) -> str:
        return sentences.explanation(trial, played=False)


class TriedWordSerializer(TrialSerializer):
    played = SplitSerializer()


class ExplorerRefusalSerializer(serializers.Serializer[ExplorerFault]):
    code = serializers.CharField()
    message = FaultField(source="*")
    allowed_words = WordsField(
        required=False, help_text="With `no_answer_fits`: the allowed words that fit, if any do."
    )


class ExplorationSerializer(serializers.Serializer[Exploration]):
    candidates = WordsField()
    guess = serializers.CharField(
        source="reported.guess", help_text="The word that was tried last, or else the bot's pick."
    )
    bits = serializers.FloatField(source="reported.bits")
    groups = serializers.SerializerMethodField(help_text="Of `guess`, the largest first.")
    suggestions = SplitSerializer(many=True, help_text="The best guesses, the bot's pick first.")
    trial = TrialSerializer(allow_null=True, help_text="Of `guess`. Null unless a word was tried.")
    trials = TriedWordSerializer(many=True, help_text="Every word that was tried, in order.")
    guesses_left = serializers.IntegerField(help_text="At 0, the advice assumes no limit.")

    def get_groups(self, exploration: Exploration) -> list[list[str]]:
        return [list(words) for words in exploration.reported.groups.values()]
