import secrets
from datetime import datetime
from typing import TYPE_CHECKING, Any, Self

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import models
from django.db.models import F, Max, Q
from django.urls import reverse

from arena.judge import Runtime
from arena.models.boards import RULEBOOK_CHOICES
from solver.histograms import Histogram
from wordlists.models import StoredList

if TYPE_CHECKING:
    from arena.models import Board, Submission

MAX_CONTEST_NAME_LENGTH = 80
MAX_DESCRIPTION_LENGTH = 30_000
# No username has a space.
FORMER_MEMBER = "A former member"
Reader = User | AnonymousUser
# Final results appear together, so until then not even an author sees one.
UNDER_SEAL = Q(board__sealed=True, board__contest__published_at=None)
BOARD_PREFIX = "contest-"


def new_invite_code() -> str:
    return secrets.token_urlsafe(12)


class Stage(models.TextChoices):
    """The stage shown to people. It is not stored, but worked out from the contest's times."""

    UPCOMING = "upcoming"
    OPEN = "open"
    JUDGING = "judging"
    FINAL = "final"


class Repeat(models.TextChoices):
    NEVER = "", "never"
    WEEKLY = "weekly"
    MONTHLY = "monthly"


class RankBy(models.TextChoices):
    HISTOGRAM = "histogram"
    MEAN = "mean"


class Series(models.Model):
    """What outlasts a round. A contest that does not repeat is a series of one.

    Whatever changes more than one round locks this row first. Each round also keeps the name,
    organiser, link and terms under which it is played, and hands them on to the next.
    """

    # Later deadlines are counted from this one, so moving one round's leaves the others alone.
    first_deadline = models.DateTimeField()
    # The latest round's deadline as it was counted, before any move.
    latest_deadline = models.DateTimeField()
    time_zone = models.CharField(max_length=64, blank=True)  # Blank means the site's.
    # The organiser's own program for members to start from.
    starter = models.TextField(blank=True)

    class Meta:
        default_permissions = ()
        verbose_name = "contest"

    def __str__(self) -> str:
        return f"Series {self.pk}"

    @property
    def latest_round(self) -> "Contest":
        return self.rounds.latest("round_number")


class ContestQuerySet(models.QuerySet["Contest"]):
    def organised_by(self, user: User | AnonymousUser) -> Self:
        """Admins who may change contests stand in for any organiser."""
        if user.has_perm("arena.change_contest"):
            return self.all()
        return self.filter(organiser=user.pk) if user.is_authenticated else self.none()

    def visible_to(self, user: User | AnonymousUser) -> Self:
        joined = Member.objects.present().filter(user=user.pk or 0).values("contest")
        organised = Contest.objects.organised_by(user).values("pk")
        return self.filter(Q(public=True) | Q(pk__in=joined) | Q(pk__in=organised))

    def final(self) -> Self:
        return self.filter(published_at__isnull=False)


class Contest(models.Model):
    """One round of a series."""

    series = models.ForeignKey(Series, models.CASCADE, "rounds")
    name = models.CharField(max_length=MAX_CONTEST_NAME_LENGTH)
    description = models.TextField(blank=True)
    organiser = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "contests", null=True, blank=True
    )
    by_the_house = models.BooleanField(default=False)
    public = models.BooleanField()
    # Shared by all rounds, so that a link outlasts the one that it was sent for.
    invite_code = models.CharField(max_length=32, db_index=True, default=new_invite_code)
    opens_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    repeat = models.CharField(max_length=10, choices=Repeat, blank=True)
    previous = models.OneToOneField(
        "self", models.SET_NULL, related_name="next_round", null=True, blank=True
    )
    round_number = models.PositiveIntegerField("round", default=1)

    rulebook = models.CharField(max_length=10, choices=RULEBOOK_CHOICES)
    hard_mode = models.BooleanField(default=False)
    rank_by = models.CharField(max_length=10, choices=RankBy, default=RankBy.HISTOGRAM)
    coach_allowed = models.BooleanField("coach allowed on the practice list", default=False)
    # None means the site's own limit, which also caps these.
    cpu_seconds = models.PositiveIntegerField("CPU seconds", null=True, blank=True)
    max_program_bytes = models.PositiveIntegerField(null=True, blank=True)  # Of modules too.
    max_fuel = models.PositiveBigIntegerField(null=True, blank=True)
    # The runtimes that the contest accepts, by value. Empty means any.
    runtimes = models.JSONField(default=list, blank=True)

    # The source of the allowed guesses, and also of the answers if those are drawn.
    word_list = models.ForeignKey(StoredList, models.PROTECT, "contests")
    drawn = models.BooleanField()
    size = models.PositiveIntegerField("sealed answers")
    commitment = models.CharField(max_length=64)

    unsealed_at = models.DateTimeField(null=True, blank=True)
    published_at = models.DateTimeField(null=True, blank=True)

    objects = ContestQuerySet.as_manager()

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="contest_opens_before_it_closes", condition=Q(opens_at__lte=F("closes_at"))
            ),
            models.CheckConstraint(
                name="only_a_drawn_contest_repeats", condition=Q(drawn=True) | Q(repeat="")
            ),
            models.CheckConstraint(
                name="contest_is_unsealed_before_it_is_published",
                condition=Q(published_at=None) | Q(unsealed_at__isnull=False),
            ),
            models.UniqueConstraint(
                name="house_holds_each_round_once",
                fields=["round_number"],
                condition=Q(by_the_house=True),
            ),
        ]

    def __str__(self) -> str:
        is_a_round = self.repeat or self.round_number > 1
        return f"{self.name}, round {self.round_number}" if is_a_round else self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.series_id is None:
            self.series = self.previous.series if self.previous else self.new_series()
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("arena:contest", args=[self.pk])

    def new_series(self, **fields: Any) -> Series:
        """Stores a series for this contest to be the first round of."""
        deadlines = dict.fromkeys(("first_deadline", "latest_deadline"), self.closes_at)
        return Series.objects.create(**deadlines, **fields)

    def stage(self, now: datetime) -> Stage:
        if self.is_final:
            return Stage.FINAL
        if self.unsealed_at or now >= self.closes_at:
            return Stage.JUDGING
        return Stage.OPEN if now >= self.opens_at else Stage.UPCOMING

    def stage_for(self, user_id: int | None, now: datetime) -> Stage:
        """As `stage`, but it stays open to a member until a later deadline of their own."""
        stage = self.stage(now)
        is_extended = (
            stage is Stage.JUDGING and not self.unsealed_at and now < self.deadline_for(user_id)
        )
        return Stage.OPEN if is_extended else stage

    def deadline_for(self, user_id: int | None) -> datetime:
        return self._last_of(self.members.filter(user=user_id)) if user_id else self.closes_at

    @property
    def last_deadline(self) -> datetime:
        """The sealed list stays shut until then."""
        return self._last_of(self.members.all())

    def waits_for_a_member(self, now: datetime) -> bool:
        return not self.unsealed_at and self.closes_at <= now and now < self.last_deadline

    def _last_of(self, members: "MemberQuerySet") -> datetime:
        later = members.with_time_after(self.closes_at).aggregate(last=Max("deadline"))
        return later["last"] or self.closes_at

    @property
    def is_final(self) -> bool:
        return self.published_at is not None

    @property
    def ranks_by_mean(self) -> bool:
        return self.rank_by == RankBy.MEAN

    @property
    def allowed_runtimes(self) -> list[Runtime]:
        return [each for each in Runtime if not self.runtimes or each in self.runtimes]

    @property
    def practice_board(self) -> "Board":
        return self.boards.select_related("word_list").get(sealed=False)

    @property
    def sealed_board(self) -> "Board":
        """It exists once the contest is unsealed."""
        return self.boards.select_related("word_list").get(sealed=True)


class Seal(models.Model):
    """The secret. It has a table of its own, so that nothing which shows a contest loads it."""

    contest = models.OneToOneField(Contest, models.CASCADE, primary_key=True)
    answers = models.TextField()
    salt = models.CharField(max_length=32)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Seal of contest {self.pk}"


class MemberQuerySet(models.QuerySet["Member"]):
    def present(self) -> Self:
        return self.filter(removed=False)

    def with_time_after(self, moment: datetime) -> Self:
        """Those whose own deadline is later. It ends with their membership or their account."""
        return self.present().filter(deadline__gt=moment, user__isnull=False)


class Member(models.Model):
    """A person's membership of one round.

    Their result is copied here, so that it outlasts their account.
    """

    contest = models.ForeignKey(Contest, models.CASCADE, "members")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "contest_places", null=True, blank=True
    )
    # A removed member's row is kept, so that they cannot join again.
    removed = models.BooleanField(default=False)
    # A deadline of their own, later than the contest's.
    deadline = models.DateTimeField(null=True, blank=True)
    # How many rounds they have been carried into since they last came by.
    rounds_away = models.PositiveSmallIntegerField(default=0)
    chosen = models.ForeignKey("arena.Submission", models.SET_NULL, "+", null=True, blank=True)
    # The final program's copy on the sealed board.
    final = models.ForeignKey("arena.Submission", models.SET_NULL, "+", null=True, blank=True)

    practice_rank = models.PositiveIntegerField(null=True, blank=True)
    submitted_at = models.DateTimeField(null=True, blank=True)
    size_bytes = models.PositiveIntegerField(null=True, blank=True)
    source_digest = models.CharField(max_length=64, blank=True)
    verdict = models.CharField(max_length=20, blank=True)
    histogram = models.JSONField(null=True, blank=True)

    objects = MemberQuerySet.as_manager()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="member_joins_once", fields=["contest", "user"]),
        ]

    def __str__(self) -> str:
        return self.user.get_username() if self.user else FORMER_MEMBER

    def take_result(self, final: "Submission") -> None:
        """A program that an admin has hidden counts as none."""
        self.verdict, self.histogram = (
            ("", None) if final.hidden else (final.verdict, final.histogram)
        )

    @property
    def later_deadline(self) -> datetime | None:
        """Their own deadline, unless the contest's has since moved past it."""
        return self.deadline if self.deadline and self.deadline > self.contest.closes_at else None

    @property
    def counts(self) -> Histogram:
        return tuple(self.histogram or ())


class RosterRow(models.Model):
    """Somebody whom the organiser expects. Their personal link ties one account to the row."""

    series = models.ForeignKey(Series, models.CASCADE, "roster")
    identifier = models.CharField(max_length=100)
    name = models.CharField(max_length=200, blank=True)
    email = models.CharField(max_length=254, blank=True)
    code = models.CharField(max_length=32, unique=True, default=new_invite_code)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, "roster_rows", null=True, blank=True
    )

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="roster_lists_once", fields=["series", "identifier"]),
            models.UniqueConstraint(name="account_has_one_roster_row", fields=["series", "user"]),
        ]

    def __str__(self) -> str:
        return self.name or self.identifier

    def get_absolute_url(self) -> str:
        """Their personal link, which is a secret."""
        return reverse("arena:personal_link", args=[self.code])


def contest_submissions_shown_to(reader: Reader, is_an_entry: Q) -> Q:
    """The submissions of others that a reader may see in contests.

    An organiser sees them all. Anyone else who can see the contest sees its entries once it is
    final.
    """
    organised = Q(board__contest__in=Contest.objects.organised_by(reader))
    opened_up = Q(board__contest__in=Contest.objects.visible_to(reader).final())
    return organised | opened_up & is_an_entry
