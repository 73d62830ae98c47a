from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path
from django.utils import timezone

from games.daily.puzzles import current_puzzle
from games.figures.chart import chart_of
from games.figures.statistics import LIST_LENGTH, Day, SiteStatistics, hardest_first
from games.models import Statistics, Tally
from sitekit.csv_files import csv_response, for_spreadsheets

SPANS = {"7": "7 days", "30": "30 days", "90": "90 days", "365": "A year", "all": "All time"}
CSV_HEADER = (
    *("puzzle", "date", "word", "played", "average", "winners_average", "win_percent"),
    *("unfinished", *Tally.COLUMNS),
)


@admin.register(Statistics)
class StatisticsAdmin(admin.ModelAdmin[Statistics]):
    """A report, not a table of rows: it has one page and nothing to edit."""

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.changelist_view)
        return [path("", view, name="games_statistics_changelist")]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"view": self.has_view_permission(request)}

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        span = wanted if (wanted := request.GET.get("days", "")) in SPANS else "30"
        now = timezone.now()
        current = current_puzzle(now)
        statistics = SiteStatistics(current, current.number if span == "all" else int(span), now)
        days = statistics.days()
        if request.GET.get("format") == "csv":
            name = f"statistics-{current.date}.csv"
            return for_spreadsheets(csv_response(name, CSV_HEADER, map(_csv_row, days)))
        by_difficulty = hardest_first(days)
        context = {
            "title": "Statistics",
            "opts": self.opts,
            "span": span,
            "spans": SPANS,
            "days": days,
            "chart": chart_of(days[::-1]),
            "word_lists": {
                "Hardest words": by_difficulty[:LIST_LENGTH],
                "Easiest words": by_difficulty[::-1][:LIST_LENGTH],
            },
            "openers": statistics.openers(),
            "suspects": statistics.suspects(),
        }
        context |= self.admin_site.each_context(request)
        return render(request, "admin/games/statistics.html", context)


def _csv_row(day: Day) -> list[object]:
    tally = day.tally
    means = (tally.average, tally.winners_average, tally.win_percent)
    rounded = [None if mean is None else round(mean, 3) for mean in means]
    return [
        tally.pk,
        tally.puzzle.date,
        day.word,
        tally.played,
        *rounded,
        day.unfinished,
        *tally.counts,
    ]
