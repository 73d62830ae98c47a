"""Where an upload can go: a public board, or a contest."""

import re
from datetime import datetime
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db.models import Q, QuerySet
from django.http import Http404
from django.utils.text import capfirst

from arena.boards import public_boards
from arena.contests.terms import what_it_takes
from arena.contests.visibility import visible_contest
from arena.models import Board
from arena.models.contests import Contest, Member
from solver.words import Rulebook

# No board's name has a colon.
CONTEST_PREFIX = "contest:"
_ID = re.compile(r"[0-9]{1,9}")


def contest_numbered(reader: User, number: str) -> Contest | None:
    visible = Contest.objects.visible_to(reader)
    return visible.filter(pk=number).first() if _ID.fullmatch(number) else None


def require_contest(reader: User, number: str) -> Contest:
    """As `contest_numbered`, but with the 404 that the contest's own page gives."""
    if not _ID.fullmatch(number):
        raise Http404
    return visible_contest(reader, int(number))


def open_contests(reader: User, now: datetime) -> QuerySet[Contest]:
    """The contests that the reader can enter now. Admins get no extra private ones."""
    places = Member.objects.filter(user=reader)
    theirs = Q(public=True) | Q(organiser=reader) | Q(pk__in=places.values("contest"))
    in_time = Q(closes_at__gt=now) | Q(pk__in=places.with_time_after(now).values("contest"))
    running = Contest.objects.filter(theirs, in_time, opens_at__lte=now, unsealed_at=None)
    return running.exclude(pk__in=places.filter(removed=True).values("contest"))


def choice_of(contest: Contest) -> str:
    return f"{CONTEST_PREFIX}{contest.pk}"


class DestinationField(forms.ChoiceField):
    """A choice of board or contest, cleaned to a `Board` or a `Contest`.

    It also accepts a contest that is no longer among the choices, so that the refusal can say why.
    """

    def __init__(self, reader: User, now: datetime, **options: Any) -> None:
        self._reader = reader
        self._boards = {board.name: board for board in public_boards()}
        practice = Board.objects.filter(contest__in=open_contests(reader, now), sealed=False)
        practice = practice.select_related("contest", "word_list").order_by("contest__closes_at")
        choices = [(name, _label(board)) for name, board in self._boards.items()]
        choices += [(choice_of(each.contest), _label(each)) for each in practice if each.contest]
        super().__init__(choices=choices, **options)

    def clean(self, value: Any) -> Board | Contest:
        if not (value or "").startswith(CONTEST_PREFIX):
            return self._boards[super().clean(value)]
        if contest := contest_numbered(self._reader, value.removeprefix(CONTEST_PREFIX)):
            return contest
        raise forms.ValidationError("That contest does not exist, or you are not in it.")


def _label(board: Board) -> str:
    mode = ", in hard mode" if board.hard_mode else ""
    if board.rulebook == Rulebook.GOLF:
        rules = f"guess only the {board.guess_count} answers{mode}"
    elif board.is_open:
        rules = f"find every one of {board.answer_count} words"
    else:
        rules = f"guess any of {board.guess_count} words{mode}"
    if board.contest is None:
        return f"{capfirst(board.name)}: {rules}"
    return f"{board.contest}: {rules}. A contest for {what_it_takes(board)}"
