"""What the contests' routes give. Whatever is secret is null until it may be told."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from arena.boards.goals import Knowledge
from arena.contests.api.requests import REPEATS
from arena.contests.files import judge_command
from arena.contests.standings import Standing
from arena.entries.access import is_organiser
from arena.models import RULEBOOK_CHOICES, RUNTIME_CHOICES, VERDICT_CHOICES, Submission
from arena.models.contests import Contest, Member, RankBy, Stage
from arena.queue.limits import limits_on


def _histogram(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), allow_null=True, **options)


class ContestSummarySerializer(serializers.Serializer[Contest]):
    id = serializers.IntegerField()
    name = serializers.CharField()
    round = serializers.IntegerField(source="round_number")
    status = serializers.SerializerMethodField(help_text="Open until your own deadline.")
    public = serializers.BooleanField()
    opens_at = serializers.DateTimeField()
    closes_at = serializers.DateTimeField()
    repeat = serializers.ChoiceField(REPEATS, allow_null=True)
    rules = serializers.ChoiceField(RULEBOOK_CHOICES, source="rulebook")
    hard_mode = serializers.BooleanField()
    rank_by = serializers.ChoiceField(RankBy.choices)
    size = serializers.IntegerField(help_text="How many answers the sealed list has.")
    page = serializers.CharField(source="get_absolute_url", help_text="The path of its page.")

    @extend_schema_field(serializers.ChoiceField(Stage.choices))
    def get_status(self, contest: Contest) -> Stage:
        reader = self.context.get("reader")
        return contest.stage_for(reader and reader.pk, self.context["now"])

    def to_representation(self, instance: Contest) -> dict[str, Any]:
        return super().to_representation(instance) | {"repeat": instance.repeat or None}


class ContestListSerializer(serializers.Serializer[dict[str, Any]]):
    count = serializers.IntegerField(help_text="How many there are before limit and offset.")
    results = ContestSummarySerializer(many=True)


class ContestSerializer(ContestSummarySerializer):
    description = serializers.CharField(allow_blank=True, help_text="Markdown.")
    starter = serializers.CharField(source="series.starter", allow_blank=True)
    your_deadline = serializers.SerializerMethodField(help_text="closes_at, or a later one.")
    last_deadline = serializers.DateTimeField(help_text="The sealed list stays shut until then.")
    organiser = serializers.CharField(source="organiser.username", allow_null=True)
    previous = serializers.IntegerField(
        source="previous_id", allow_null=True, help_text="The round before this one."
    )
    joined = serializers.SerializerMethodField(help_text="Whether you are a member.")
    invite_code = serializers.SerializerMethodField(help_text="Null to all but the organiser.")
    cpu_seconds = serializers.SerializerMethodField()
    max_program_bytes = serializers.SerializerMethodField(help_text="Of a Python program.")
    max_module_bytes = serializers.SerializerMethodField()
    max_fuel = serializers.SerializerMethodField(help_text="What a module may spend.")
    runtimes = serializers.ListField(
        child=serializers.ChoiceField(RUNTIME_CHOICES), source="allowed_runtimes"
    )
    coach_allowed = serializers.BooleanField(help_text="On the practice list, while it is open.")
    word_list = serializers.CharField(source="word_list.name")
    drawn = serializers.BooleanField(help_text="False if the organiser supplied the lists.")
    judge_command = serializers.SerializerMethodField(help_text="For the practice list, at home.")
    commitment = serializers.CharField(
        help_text="SHA-256 of the salt and the sealed answers, each with a newline after it."
    )
    salt = serializers.SerializerMethodField(help_text="Null until final.")
    practice_answers = serializers.ListField(
        child=serializers.CharField(), source="practice_board.words.answers"
    )
    sealed_answers = serializers.SerializerMethodField(help_text="Null until final.")

    @extend_schema_field(serializers.DateTimeField())
    def get_your_deadline(self, contest: Contest) -> str:
        deadline = contest.deadline_for(self.context["reader"].pk)
        return serializers.DateTimeField().to_representation(deadline)

    def get_joined(self, contest: Contest) -> bool:
        return contest.members.present().filter(user=self.context["reader"].pk or 0).exists()

    def get_invite_code(self, contest: Contest) -> str | None:
        return contest.invite_code if is_organiser(self.context["reader"], contest.pk) else None

    def get_cpu_seconds(self, contest: Contest) -> float:
        return limits_on(contest.practice_board).cpu_seconds

    def get_max_program_bytes(self, contest: Contest) -> int:
        return limits_on(contest.practice_board).max_program_bytes

    def get_max_module_bytes(self, contest: Contest) -> int:
        return limits_on(contest.practice_board).max_module_bytes

    def get_max_fuel(self, contest: Contest) -> int:
        return limits_on(contest.practice_board).max_fuel

    def get_judge_command(self, contest: Contest) -> str:
        return judge_command(contest)

    def get_salt(self, contest: Contest) -> str | None:
        return contest.seal.salt if contest.is_final else None

    def get_sealed_answers(self, contest: Contest) -> list[str] | None:
        return contest.seal.answers.split() if contest.is_final else None


class ContestStandingSerializer(serializers.Serializer[Standing]):
    rank = serializers.IntegerField(allow_null=True, help_text="Null for a program that failed.")
    author = serializers.CharField(source="member")
    histogram = _histogram()
    mean = serializers.FloatField(allow_null=True)
    verdict = serializers.ChoiceField(VERDICT_CHOICES)
    practice_rank = serializers.IntegerField(
        source="member.practice_rank", allow_null=True, help_text="Null until the close."
    )
    submission = serializers.IntegerField(
        source="program.pk", allow_null=True, help_text="Null once its account is deleted."
    )

    def to_representation(self, instance: Standing) -> dict[str, Any]:
        shown = super().to_representation(instance)
        return shown | {"histogram": shown["histogram"] or None}


class ContestHouseEntrySerializer(serializers.Serializer[Submission]):
    name = serializers.CharField()
    histogram = _histogram()
    mean = serializers.FloatField()


class ContestStandingsSerializer(serializers.Serializer[dict[str, Any]]):
    sealed = serializers.BooleanField(help_text="False while these are the practice standings.")
    results = ContestStandingSerializer(many=True, help_text="The members who have a program.")
    house = ContestHouseEntrySerializer(many=True, help_text="The house's programs, unranked.")
    optimum = serializers.ChoiceField(
        Knowledge.choices,
        source="goal.knowledge",
        allow_null=True,
        help_text="What is known of the best histogram on these standings' list. "
        "Null until somebody has joined.",
    )
    line_to_reach = _histogram(
        source="goal.entry.histogram", help_text="The solver's best for that list."
    )


class ContestMemberSerializer(serializers.Serializer[Member]):
    id = serializers.IntegerField()
    name = serializers.CharField(source="*")
    closes_at = serializers.DateTimeField(
        source="later_deadline", allow_null=True, help_text="A later deadline of their own."
    )


class ContestMemberListSerializer(serializers.Serializer[dict[str, Any]]):
    count = serializers.IntegerField()
    results = ContestMemberSerializer(many=True)
