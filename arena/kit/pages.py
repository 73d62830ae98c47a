from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from arena.boards.finding import public_board
from arena.contests.visibility import visible_contest
from arena.kit import packing


@require_safe
def board_kit(request: HttpRequest, rules: str) -> HttpResponse:
    return packing.board_kit(public_board(rules))


@require_safe
def contest_kit(request: HttpRequest, contest_id: int) -> HttpResponse:
    return packing.contest_kit(visible_contest(request.user, contest_id))
