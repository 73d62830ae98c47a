"""From a name in a request to its board."""

from django.db.models import QuerySet
from django.http import Http404

from arena.models import Board
from arena.models.boards import MAX_BOARD_NAME_LENGTH
from sitekit.names import slug_pattern

BOARD_NAME = slug_pattern(MAX_BOARD_NAME_LENGTH)


def public_boards() -> QuerySet[Board]:
    return Board.objects.public().in_order().select_related("word_list")


def public_board(name: str) -> Board:
    if BOARD_NAME.fullmatch(name) and (board := public_boards().filter(name=name).first()):
        return board
    names = ", ".join(public_boards().values_list("name", flat=True))
    raise Http404(f"No board has that name. The boards are {names}.")
