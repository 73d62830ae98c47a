"""The pages that only show: the list of contests, and one contest."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from arena.contests import files
from arena.contests.carrying import note_visit, notice_for
from arena.contests.standings import Standing, house_entries_of, line_to_reach_in, standings_of
from arena.contests.terms import what_it_takes
from arena.contests.visibility import visible_contest
from arena.entries.access import is_organiser
from arena.models import Submission
from arena.models.contests import Contest, Member, Reader, Stage

PAGE_SIZE = 50
_LATEST_PROGRAMS = 20


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    reader = request.user.pk or 0
    visible = Contest.objects.visible_to(request.user).annotate(
        member_count=Count("members", filter=Q(members__removed=False))
    )
    joined = Member.objects.present().filter(user=reader).values("contest")
    is_mine = Q(organiser=reader) | Q(pk__in=joined)
    running = visible.filter(published_at=None).order_by("closes_at", "pk")
    past = Paginator(visible.final().order_by("-closes_at", "-pk"), PAGE_SIZE)
    others = list(running.exclude(is_mine))
    context = {
        "mine": running.filter(is_mine),
        "public": [contest for contest in others if contest.public],
        "overseen": [contest for contest in others if not contest.public],
        "page": past.get_page(request.GET.get("page")),
    }
    return render(request, "arena/contests/index.html", context)


@require_safe
@never_cache
def detail(request: HttpRequest, contest_id: int) -> HttpResponse:
    reader = request.user
    contest = visible_contest(reader, contest_id)
    note_visit(reader, contest)
    now, practice = timezone.now(), contest.practice_board
    stage = contest.stage_for(reader.pk, now)
    standings = standings_of(contest)
    page = Paginator(standings, PAGE_SIZE).get_page(request.GET.get("page"))
    house = house_entries_of(contest)
    rounds = Contest.objects.visible_to(reader).filter(series=contest.series_id)
    rounds = rounds.order_by("round_number")
    goal = line_to_reach_in(contest)
    context = _own_part(reader, contest, standings) | {
        "contest": contest,
        "stage": stage,
        "deadline": contest.deadline_for(reader.pk),
        "last_deadline": contest.last_deadline,
        "is_waiting": stage is Stage.JUDGING and contest.waits_for_a_member(now),
        "practice": practice,
        "what_it_takes": what_it_takes(practice),
        "judge_command": files.judge_command(contest),
        "is_organiser": is_organiser(reader, contest.pk),
        "page": page,
        "house": house,
        "openable": _openable(reader, [*house, *(row.program for row in page if row.program)]),
        "goal": goal,
        # The search for the optimum is queued last, so until it ends more may still arrive.
        "awaits_the_house": contest.is_final and goal and goal.may_change,
        "check_command": files.check_command(contest) if contest.is_final else None,
        "finals": _finals_judged(contest) if stage is Stage.JUDGING else None,
        "earlier": rounds.filter(round_number__lt=contest.round_number).last(),
        "later": rounds.filter(round_number__gt=contest.round_number).first(),
    }
    return render(request, "arena/contests/contest.html", context)


@require_safe
def words(request: HttpRequest, contest_id: int, part: str) -> HttpResponse:
    return files.word_file(request.user, contest_id, part)


def _own_part(reader: Reader, contest: Contest, standings: list[Standing]) -> dict[str, Any]:
    member = contest.members.filter(user=reader.pk or 0).first()
    own = next((row for row in standings if row.member == member), None)
    if own is None:
        return {"member": member, "why_no_member": "" if member else notice_for(reader, contest)}
    sent = Submission.objects.filter(board__contest=contest, board__sealed=False, author=reader.pk)
    programs = list(sent.order_by("-pk"))
    # The latest programs, and all older accepted ones, which can still be chosen as final.
    shown = [each for age, each in enumerate(programs) if age < _LATEST_PROGRAMS or each.is_entry]
    return {"member": member, "own": own, "programs": shown}


def _openable(reader: Reader, shown: list[Submission]) -> set[int]:
    visible = Submission.objects.visible_to(reader).filter(pk__in=[each.pk for each in shown])
    return set(visible.values_list("pk", flat=True))


def _finals_judged(contest: Contest) -> dict[str, int]:
    finals = contest.members.exclude(final=None)
    judged = Count("pk", filter=Q(final__finished_at__isnull=False))
    return finals.aggregate(judged=judged, total=Count("pk"))
