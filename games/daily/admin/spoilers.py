from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.utils import timezone
from django.utils.html import format_html

from games.daily import days
from games.models import Puzzle


class SpoilerAdmin(admin.ModelAdmin[Any]):
    """Admins play too, so a field that gives away today's or a future word waits for a click."""

    spoiler_field: str

    def spoiler(self, row: Any, puzzle: Puzzle) -> str:
        if puzzle.date < days.today(timezone.now()):
            return self._plain(row)
        url = reverse(f"admin:{self._reveal_route}", args=[row.pk])
        return format_html('<a href="{}">Reveal</a>', url)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.reveal_view)
        return [path("<int:pk>/reveal/", view, name=self._reveal_route), *super().get_urls()]

    def reveal_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        row = get_object_or_404(self.model, pk=pk)
        self.log_change(request, row, f"Revealed the {self.spoiler_field}.")
        context = {"title": str(row), "opts": self.opts, "secret": self._plain(row)}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/games/reveal.html", context)

    @property
    def _reveal_route(self) -> str:
        return f"games_{self.opts.model_name}_reveal"

    def _plain(self, row: Any) -> str:
        puzzle = row if isinstance(row, Puzzle) else row.puzzle
        return ", ".join(map(puzzle.words.capitals, getattr(row, self.spoiler_field).split(",")))
