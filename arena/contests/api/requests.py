"""What the contests' routes take."""

from datetime import datetime
from typing import Any

from rest_framework import serializers

from arena.contests.checks import (
    ListsOverlap,
    OneListMissing,
    check_overlap,
    draft_of,
    known_zones,
    paired_lists,
)
from arena.contests.words import DEFAULT_SIZE, MIN_SIZE, Lists, default_size
from arena.entries.serializers import MAX_NUMBER
from arena.models import RUNTIME_CHOICES
from arena.models.contests import (
    MAX_CONTEST_NAME_LENGTH,
    MAX_DESCRIPTION_LENGTH,
    Contest,
    RankBy,
    Repeat,
)
from sitekit.refusals import Refusal
from solver.letters import small
from solver.rules import STANDING_RULES
from solver.wordlist import MAX_WORDS
from solver.words import Rulebook
from wordlists.models import ORIGINAL_KEY, StoredList

REPEATS = [Repeat.WEEKLY.value, Repeat.MONTHLY.value]
_OWN_LISTS = ("practice_answers", "sealed_answers")


def _own_words(help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.CharField(),
        min_length=MIN_SIZE,
        max_length=MAX_WORDS,
        required=False,
        help_text=help_text,
    )


def _limit() -> serializers.IntegerField:
    return serializers.IntegerField(
        allow_null=True, default=None, help_text="At most the site's own, which is the default."
    )


def _starter(**options: Any) -> serializers.CharField:
    help_text = "Python that members start from, within the limit on a program's size."
    return serializers.CharField(
        allow_blank=True, trim_whitespace=False, help_text=help_text, **options
    )


class NewContestSerializer(serializers.Serializer[None]):
    name = serializers.CharField(max_length=MAX_CONTEST_NAME_LENGTH)
    description = serializers.CharField(
        max_length=MAX_DESCRIPTION_LENGTH, allow_blank=True, default="", help_text="Markdown."
    )
    starter = _starter(default="")
    opens_at = serializers.DateTimeField(required=False, help_text="At once by default.")
    closes_at = serializers.DateTimeField(help_text="In the site's zone, unless it has an offset.")
    public = serializers.BooleanField(default=False, help_text="Otherwise by invitation.")
    repeat = serializers.ChoiceField(REPEATS, allow_null=True, default=None)
    time_zone = serializers.CharField(
        default="",
        help_text="Such as Europe/Berlin. Later rounds close at the same time by its clock. "
        "The site's by default.",
    )
    rules = serializers.ChoiceField(
        list(STANDING_RULES), default=Rulebook.GOLF.value, help_text="hard is classic in hard mode."
    )
    hard_mode = serializers.BooleanField(default=False)
    rank_by = serializers.ChoiceField(RankBy.choices, default=RankBy.HISTOGRAM.value)
    coach_allowed = serializers.BooleanField(default=False, help_text="On the practice list.")
    cpu_seconds = _limit()
    max_program_bytes = _limit()
    max_fuel = _limit()
    runtimes = serializers.ListField(
        child=serializers.ChoiceField(RUNTIME_CHOICES),
        max_length=len(RUNTIME_CHOICES),
        default=list,
        help_text="Those that it takes; any by default. max_program_bytes binds them all.",
    )
    word_list = serializers.SlugField(
        required=False,
        help_text="The list to draw from, which also gives classic its guesses, "
        "and your own lists their length.",
    )
    size = serializers.IntegerField(
        required=False,
        help_text=f"Answers in each drawn list: {DEFAULT_SIZE}, or a third of a small list. "
        "With more than a third, the practice list gives much of the sealed one away.",
    )
    practice_answers = _own_words("Your own list, instead of a drawn one.")
    sealed_answers = _own_words("Your own list. Give both or neither.")
    may_overlap = serializers.BooleanField(
        default=False, help_text="Whether your own two lists may share words."
    )

    def validate_word_list(self, name: str) -> StoredList:
        if stored := StoredList.objects.filter(name=name).first():
            return stored
        raise serializers.ValidationError(f"This site has no word list named {name}.")

    def validate_time_zone(self, name: str) -> str:
        if name and name not in known_zones():
            raise serializers.ValidationError("No time zone has that name.")
        return name

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        try:
            paired_lists(*map(attrs.get, _OWN_LISTS))
        except OneListMissing:
            raise serializers.ValidationError(
                "Give both practice_answers and sealed_answers, or neither to have them drawn."
            ) from None
        return attrs

    def draft(self, now: datetime) -> Contest:
        fields = self.validated_data
        rules = STANDING_RULES[fields["rules"]]
        stored = self._stored_list()
        worked_out = {
            "repeat": fields["repeat"] or Repeat.NEVER,
            "rulebook": rules.rulebook.value,
            "hard_mode": rules.hard_mode or fields["hard_mode"],
            "word_list": stored,
            "size": fields["size"] if "size" in fields else default_size(stored),
        }
        return draft_of({**fields, **worked_out}, now)

    def own_lists(self) -> Lists | None:
        fields = self.validated_data
        if not (given := paired_lists(*map(fields.get, _OWN_LISTS))):
            return None
        lists = Lists(*([small(word) for word in words] for words in given))
        lists = lists.without_final_forms(self._stored_list().words)
        try:
            check_overlap(lists, may_overlap=fields["may_overlap"])
        except ListsOverlap as fault:
            raise Refusal("invalid_list", f"{fault} Change a list, or set may_overlap.") from None
        return lists

    def _stored_list(self) -> StoredList:
        return self.validated_data.get("word_list") or StoredList.objects.get(pk=ORIGINAL_KEY)


class ContestDeadlineSerializer(serializers.Serializer[None]):
    closes_at = serializers.DateTimeField()


class ContestChangeSerializer(serializers.Serializer[None]):
    closes_at = serializers.DateTimeField(required=False)
    name = serializers.CharField(max_length=MAX_CONTEST_NAME_LENGTH, required=False)
    description = serializers.CharField(
        max_length=MAX_DESCRIPTION_LENGTH, allow_blank=True, required=False, help_text="Markdown."
    )
    starter = _starter(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs:
            raise serializers.ValidationError("Give closes_at, name, description or starter.")
        return attrs


class ContestInvitationSerializer(serializers.Serializer[None]):
    invite_code = serializers.CharField()


class FinalProgramSerializer(serializers.Serializer[None]):
    submission = serializers.IntegerField(
        min_value=1,
        max_value=MAX_NUMBER,
        allow_null=True,
        help_text="One of your accepted programs in the contest; null for whichever is your best.",
    )
