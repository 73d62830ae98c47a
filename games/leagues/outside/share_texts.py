"""Which parts of a message are results of the game that a league follows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from django.utils.translation import gettext_lazy

from games.leagues.outside.following import WORDLE
from games.leagues.scores import shown_score
from games.models import OutsideGame
from sitekit.wording import fill
from solver.faults import Fault
from solver.share_text import SCORE, SQUARES, Heading, check_rows, heading_of, plain, rows_of
from solver.words import MAX_LENGTH, MIN_LENGTH, WORD_LENGTH

# The parameters are numbers and scores, never the sender's words, so they can be stored.
_MESSAGES = {
    "no_number": gettext_lazy("The score {score} has no puzzle number, so its day is unknown."),
    "number_in_future": gettext_lazy("Puzzle {number} has not come out yet."),
    "rows_differ": gettext_lazy("The score is {score}, but the rows of colours come to {rows}."),
    "colours_differ": gettext_lazy("The score is {score}, but the colours show another ending."),
    "unreadable_colours": gettext_lazy(
        "The score is {score}, but its rows of colours cannot be read."
    ),
    "two_scores": gettext_lazy("There are two scores for one day, {first} and {second}."),
    "passed_on": gettext_lazy(
        "This {score} was forwarded, quoted or copied, so it may be someone else's."
    ),
    "no_sender": gettext_lazy("This {score} is in a message that names no sender."),
}
# How far before its score a game's name is looked for. This keeps the work on a long line linear.
_MAX_HEADING_CHARACTERS = 100
_MAX_NUMBER = 999_999
# What may stand between name and number. Anything else, such as "(ES)" or a flag, is another game.
_BEFORE_THE_NUMBER = re.compile(r"[ \t#№:,.(\[*_~-]*(?:(?:n[or°º]|day|puzzle)[ #.]*)?", re.I)
_MAY_HAVE_A_SCORE = re.compile(r"[/\N{FULLWIDTH SOLIDUS}]\W{0,3}\d")


@dataclass(frozen=True, slots=True)
class Found:
    number: int
    score: int
    hard_mode: bool
    colours: str  # As OutsideResult keeps them.


@dataclass(frozen=True, slots=True)
class Unclear:
    number: int | None
    code: str
    params: Mapping[str, int | str] = field(default_factory=dict)

    @property
    def message(self) -> str:
        return fill(str(_MESSAGES[self.code]), **self.params)


def results_in(text: str, game: OutsideGame, today: date) -> list[Found | Unclear]:
    """In the text's order. Chat, and the results of other games, are passed over."""
    if not may_have_a_score(text):
        return []
    text = plain(text)
    scores = list(SCORE.finditer(text))
    results = []
    for index, score in enumerate(scores):
        if heading := _heading_before(score, game.name):
            end = scores[index + 1].start() if index + 1 < len(scores) else None
            below = text[score.end() : end]
            above = text[: score.start()] if len(scores) == 1 else ""
            results.append(_checked(heading, below, above, game, today))
    return results


def may_have_a_score(text: str) -> bool:
    """A quick test, which most of a chat fails."""
    return bool(_MAY_HAVE_A_SCORE.search(text))


def two_scores(number: int, first: int, second: int) -> Unclear:
    params = {"first": shown_score(first), "second": shown_score(second)}
    return Unclear(number, "two_scores", params)


def _heading_before(score: re.Match[str], game_name: str) -> Heading | None:
    start = max(0, score.start() - _MAX_HEADING_CHARACTERS)
    line = score.string[start : score.start()].rpartition("\n")[2]
    named = _up_to_last_mention(game_name).match(line)
    if not named:
        return None
    heading = heading_of(line[named.end() :], score)
    return heading if _BEFORE_THE_NUMBER.fullmatch(heading.name) else None


@lru_cache(maxsize=64)
def _up_to_last_mention(game_name: str) -> re.Pattern[str]:
    name = " +".join(map(re.escape, plain(game_name).split()))
    # Not the end of "Swordle" or "Anti-Wordle". Chinese and Japanese put no space before a name.
    letter = r"[^\W_\u3040-\u9fff]"
    return re.compile(rf".*(?<!{letter})(?<!{letter}-){name}", re.I)


def _checked(
    heading: Heading, below: str, above: str, game: OutsideGame, today: date
) -> Found | Unclear:
    number, score = heading.number, heading.shown_score
    # A longer number is no puzzle's, and may be a phone's.
    if number is None or number > _MAX_NUMBER:
        return Unclear(None, "no_number", {"score": score})
    # It is already tomorrow for a player further east.
    if number > game.number_on(today) + 1:
        return Unclear(number, "number_in_future", {"number": number})
    try:
        rows = _grid_in(below, heading, game, adjoins=True)
        rows = rows or _grid_in(above, heading, game, adjoins=False)
    except Fault:
        return Unclear(number, "unreadable_colours", {"score": score})
    if rows and len(rows) != heading.guess_count:
        return Unclear(number, "rows_differ", {"score": score, "rows": len(rows)})
    if rows and not _agree(heading, rows):
        return Unclear(number, "colours_differ", {"score": score})
    return Found(number, heading.score, heading.hard_mode, ",".join(rows))


def _grid_in(text: str, heading: Heading, game: OutsideGame, *, adjoins: bool) -> list[str]:
    """Squares that do not adjoin the heading or its rows may be another game's, such as
    Connections. They count only if they are readable and the grid is still short of rows.
    """
    rows: list[str] = []
    for index, line in enumerate(text.split("\n")):
        runs = list(_runs_of_squares(line))
        if not runs:
            if len(rows) >= heading.guess_count:
                break
            adjoins = adjoins and (index == 0 or not line.strip())
        for run in runs:
            try:
                rows += rows_of(run, len(rows[0]) if rows else _word_length(run, game))
            except Fault:
                if adjoins:
                    raise
                return rows
    return rows


def _runs_of_squares(line: str) -> Iterator[str]:
    """Two or three hearts are an ornament."""
    return (run for run in SQUARES.findall(line) if len(run.replace(" ", "")) > 3)


def _word_length(first_run: str, game: OutsideGame) -> int:
    length = len(first_run.replace(" ", ""))
    may_differ = game.name != WORDLE
    return length if may_differ and MIN_LENGTH <= length <= MAX_LENGTH else WORD_LENGTH


def _agree(heading: Heading, rows: Sequence[str]) -> bool:
    try:
        check_rows(heading, rows)
    except Fault:
        return False
    return True
