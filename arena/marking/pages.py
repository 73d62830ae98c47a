"""The organiser's pages. To anyone else they answer 404."""

from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena.contests.visibility import organised_contest
from arena.marking.report import report_on, side_by_side
from arena.marking.sources import sources_zip

PAIRS_ON_A_PAGE = 50


@require_safe
def sources(request: HttpRequest, contest_id: int) -> FileResponse:
    return sources_zip(organised_contest(request.user, contest_id))


@require_safe
def similar(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    report = report_on(contest)
    alike = [pair for pair in report.pairs if pair.similarity]
    page = Paginator(alike, PAIRS_ON_A_PAGE).get_page(request.GET.get("page"))
    context = {"contest": contest, "report": report, "page": page}
    return render(request, "arena/marking/similar.html", context)


@require_safe
def pair(request: HttpRequest, contest_id: int, member_id: int, other_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    context = {"contest": contest, "pair": side_by_side(contest, member_id, other_id)}
    return render(request, "arena/marking/pair.html", context)
