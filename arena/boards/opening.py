"""What an admin does to boards."""

from datetime import datetime

from django.db import IntegrityError, transaction

from arena.boards.finding import BOARD_NAME
from arena.house.entering import enter_the_house
from arena.models import Board
from arena.models.boards import MAX_BOARD_NAME_LENGTH
from arena.models.contests import BOARD_PREFIX
from sitekit.names import as_slug
from sitekit.refusals import Conflict, Refusal
from solver.words import Rulebook
from wordlists.models import StoredList

# A board's address is /arena/NAME/, so its name must not be that of another page, present or
# planned.
RESERVED_NAMES = frozenset(
    {"boards", "compare", "contests", "entries", "guide", "mine", "optimum", "starters", "submit"}
)


@transaction.atomic
def open_board(
    name: str, word_list: StoredList, rulebook: Rulebook, now: datetime, *, hard_mode: bool = False
) -> Board:
    """The house programs join the queue at once, and the search for the optimum behind them."""
    name = checked_name(name)
    try:
        with transaction.atomic():
            board = Board.objects.create(
                name=name, word_list=word_list, rulebook=rulebook.value, hard_mode=hard_mode
            )
    except IntegrityError:
        raise Conflict("name_taken", f"Another board is named {name}.") from None
    enter_the_house(board, now)
    return board


def delete_board(board: Board) -> None:
    """Its submissions go with it."""
    if board.is_standing:
        raise Conflict("standing_board", f"Every site has the {board} board.")
    board.delete()


def checked_name(name: str) -> str:
    name = as_slug(name)
    if not BOARD_NAME.fullmatch(name):
        raise Refusal(
            "invalid_name",
            f"A board's name has up to {MAX_BOARD_NAME_LENGTH} letters from a to z, digits, "
            "- and _, and starts with a letter or digit.",
        )
    if name in RESERVED_NAMES or name.startswith(BOARD_PREFIX):
        raise Refusal("invalid_name", f"The arena keeps the name {name} for itself.")
    return name
