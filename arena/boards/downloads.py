"""A board's words as files, for pages and the API alike."""

from django.http import Http404, HttpResponse

from arena import boards
from arena.entries.downloads import attachment

WORD_FILES = ("answers", "guesses")


def word_file(board_name: str, part: str) -> HttpResponse:
    """One word a line. The guesses are those that the board allows, the answers among them."""
    board = boards.public_board(board_name)
    if part not in WORD_FILES:
        raise Http404(f"A board's files are {' and '.join(WORD_FILES)}.")
    words = board.rules.answers if part == "answers" else board.rules.guesses
    return attachment(f"{board}-{part}.txt", "".join(f"{word}\n" for word in words).encode())
