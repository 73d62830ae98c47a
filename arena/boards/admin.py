from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from arena.boards.goals import goal_of
from arena.boards.opening import checked_name, delete_board, open_board
from arena.models import Board
from sitekit.refusals import as_form_error
from solver.words import Rulebook


class OpeningForm(forms.ModelForm[Board]):
    class Meta:
        model = Board
        fields = ["name", "word_list", "rulebook", "hard_mode"]
        help_texts = {"hard_mode": "Every guess keeps the greens and uses all letters found."}

    def clean_name(self) -> str:
        with as_form_error():
            return checked_name(self.cleaned_data["name"])


@admin.register(Board)
class BoardAdmin(admin.ModelAdmin[Board]):
    form = OpeningForm
    list_display = ["name", "word_list", "rulebook", "hard_mode", "optimum"]
    list_select_related = ["word_list"]
    ordering = ["name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Board]:
        return super().get_queryset(request).filter(contest=None)

    def has_change_permission(self, request: HttpRequest, obj: Board | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Board | None = None) -> bool:
        return not (obj and obj.is_standing) and super().has_delete_permission(request, obj)

    def save_model(self, request: HttpRequest, obj: Board, form: Any, change: bool) -> None:
        rulebook = Rulebook(obj.rulebook)
        open_board(obj.name, obj.word_list, rulebook, timezone.now(), hard_mode=obj.hard_mode)

    def delete_model(self, request: HttpRequest, obj: Board) -> None:
        delete_board(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Board]) -> None:
        for board in queryset:
            delete_board(board)

    def optimum(self, board: Board) -> str:
        return goal_of(board).caption
