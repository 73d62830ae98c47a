"""Builds a board's kit."""

from importlib.resources import files
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.http import content_disposition_header

from arena.contests.terms import what_it_takes
from arena.house.starters import KIT_STARTER
from arena.kit.laptop.board import KitBoard
from arena.models import Board
from arena.models.contests import Contest
from arena.queue.limits import limits_on
from wordlists.apps import SHIPPED_LISTS

# The site's own source, copied as it is, so that no rule is written twice. All of it must run on
# Python 3.10 on any system, and only `solver/table*.py` may need numpy.
_MODULES = {
    "arena": "default_limits",
    "arena/judge": "harness_inputs kinds printing progress questioning rulings wording",
    "arena/judge/harness": "__init__ advice chance kit program",
    "arena/judge/runtimes": "players python_failures",
    "arena/kit": "",
    "arena/kit/laptop": "__init__ board player terminal",
    "arena/sandbox": "errors job",
    "sitekit": "decoding",
    "solver": "faults feedback hard_mode histograms letters rules table table_folder trees "
    "wordlist words",
}
# `solver` reads the original list as it loads. That list may hold sealed words, so it goes empty.
_EMPTY_FILES = ("solver/data/answers.txt", "solver/data/guesses.txt")
_READ_AND_WRITE = 0o100644


def contest_kit(contest: Contest) -> HttpResponse:
    """Always that of the practice board, also once the contest is final."""
    return board_kit(contest.practice_board)


def board_kit(board: Board) -> HttpResponse:
    folder, packed = f"{board}-kit", BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, text in sorted((_boards_files(board) | _judges_files()).items()):
            entry = ZipInfo(f"{folder}/{path}")  # Undated, so one board always gives one zip.
            entry.external_attr = _READ_AND_WRITE << 16
            archive.writestr(entry, text, ZIP_DEFLATED)
    disposition = content_disposition_header(True, f"{folder}.zip")
    return HttpResponse(
        packed.getvalue(), "application/zip", headers={"Content-Disposition": disposition}
    )


def _boards_files(board: Board) -> dict[str, str]:
    contest, limits = board.contest, limits_on(board)
    starter = contest.series.starter if contest else ""
    context = {"board": board, "limits": limits, "takes": contest and what_it_takes(board)}
    is_shipped = (contest or board).word_list_id in SHIPPED_LISTS
    return {
        "README.txt": render_to_string("arena/kit/README.txt", context),
        "bot.py": starter if starter.strip() else KIT_STARTER.source,
        **KitBoard(board.rules, limits).files(),
        **({"judging/NOTICE": _read("solver/data/NOTICE")} if is_shipped else {}),
    }


def _judges_files() -> dict[str, str]:
    copied = [f"{at}/{name}.py" for at, names in _MODULES.items() for name in names.split()]
    # Most packages' own `__init__.py` would import the sandbox or the rest of the site.
    emptied = [*(f"{package}/__init__.py" for package in _MODULES), *_EMPTY_FILES]
    return {
        **{f"judging/{path}": "" for path in emptied},
        **{f"judging/{path}": _read(path) for path in copied},
        "judging/chardet.py": _read("arena/kit/folder/chardet.py"),
        "judge.py": _read("arena/kit/folder/judge.py"),
        "wordle.py": _read("arena/kit/folder/wordle.py"),
    }


def _read(path: str) -> str:
    package, _, inside = path.partition("/")
    return files(package).joinpath(inside).read_text(encoding="utf-8")
