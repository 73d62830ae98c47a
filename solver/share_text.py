"""The text that any site's Share button gives: a heading with a score, and rows of colours."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from solver.faults import Fault, gettext_noop, ngettext
from solver.feedback import GREEN, GREY, YELLOW
from solver.words import LOSS_SCORE, MAX_ATTEMPTS, WORD_LENGTH

# Orange and blue are the high-contrast palette.
_COLOURS = {
    **dict.fromkeys("🟩🟧🟢💚", GREEN),
    **dict.fromkeys("🟨🟦🟡💛", YELLOW),
    **dict.fromkeys("⬛⬜◼◻⚫⚪🖤🤍", GREY),
}
# Each game that uses these gives them a meaning of its own.
_OTHER_SQUARES = "🟥🟪🟫"
_SQUARE = f"[{''.join(_COLOURS)}{_OTHER_SQUARES}]"
# A square by itself is an ornament.
SQUARES = re.compile(rf"{_SQUARE}(?: *{_SQUARE})+")

_SQUARES_BY_NAME = dict(
    zip(
        ("green", "orange", "yellow", "blue", "black", "white", "red", "purple", "brown"),
        "🟩🟧🟨🟦⬛⬜🟥🟪🟫",
        strict=True,
    )
)
# Slack writes :large_green_square:, Discord :green_square:, and both :black_large_square:.
_SQUARE_CODE = re.compile(rf":(?:large_)?({'|'.join(_SQUARES_BY_NAME)})(?:_large)?_square:")
_VARIATION_SELECTORS = "\ufe0e\ufe0f"

_LONG_TEXT_CHARACTERS = 1000
_HEAP_OF_MARKS = re.compile("m{30}(m+)")

_MARKS_OF_A_LOSS = f"Xx\N{MULTIPLICATION SIGN}❌💀{LOSS_SCORE}"
# Not part of a date, such as 3/6/2025.
SCORE = re.compile(
    rf"(?<![\d/])(?<![^\W\d_](?=[Xx]))([1-{MAX_ATTEMPTS}{_MARKS_OF_A_LOSS}])"
    rf" ?[/\N{{FULLWIDTH SOLIDUS}}] ?{MAX_ATTEMPTS}(?!/?\d)( ?\\?\*(?![*\w]))?"
)
_THOUSANDS = "[,.' \N{RIGHT SINGLE QUOTATION MARK}\N{ARABIC THOUSANDS SEPARATOR}\N{ARABIC COMMA}]"
_NUMBER_AT_THE_END = re.compile(rf"(?<![\d/.-])(\d{{1,3}}(?:{_THOUSANDS}\d{{3}})+|\d{{1,9}})\W*$")


@dataclass(frozen=True)
class Heading:
    name: str
    number: int | None
    score: int  # LOSS_SCORE for X/6
    hard_mode: bool

    @property
    def is_win(self) -> bool:
        return self.score != LOSS_SCORE

    @property
    def guess_count(self) -> int:
        return min(self.score, MAX_ATTEMPTS)

    @property
    def shown_score(self) -> str:
        return f"{self.score if self.is_win else 'X'}/{MAX_ATTEMPTS}"


@dataclass(frozen=True)
class ShareText:
    heading: Heading | None
    rows: Sequence[str]  # feedback, in letters


def read_share_text(text: str, length: int = WORD_LENGTH) -> ShareText:
    """One game's heading and rows, which must agree. Any other text is passed over."""
    lines = plain(text).splitlines()
    headings = [
        heading_of(line[: score.start()], score) for line in lines for score in SCORE.finditer(line)
    ]
    rows = [row for line in lines for run in SQUARES.findall(line) for row in rows_of(run, length)]
    heading = only_heading(headings)
    if heading and rows:
        check_rows(heading, rows)
    return ShareText(heading, rows)


def plain(text: str) -> str:
    """Turns emoji codes into squares, and digits and spaces into ASCII.

    Drops invisible characters.
    """
    text = _SQUARE_CODE.sub(lambda code: _SQUARES_BY_NAME[code[1]], text)
    characters = set(text)
    for character in characters:
        if (replacement := _plain_character(character)) != character:
            text = text.replace(character, replacement)
    return unicodedata.normalize("NFC", _without_heaps_of_marks(text, characters))


def heading_of(before: str, score: re.Match[str]) -> Heading:
    """From a match of SCORE, and the plain text that leads up to it."""
    found = _NUMBER_AT_THE_END.search(before)
    return Heading(
        name=before[: found.start() if found else None].strip(" \t#№:-(["),
        number=int(re.sub(r"\D", "", found[1])) if found else None,
        score=LOSS_SCORE if score[1] in _MARKS_OF_A_LOSS else int(score[1]),
        hard_mode=bool(score[2]),
    )


def only_heading(headings: Sequence[Heading]) -> Heading | None:
    """The first heading, or None.

    A paste may have two, as when one site comments on another's game, but their scores must agree.
    """
    for other in headings[1:]:
        if other.score != headings[0].score:
            raise Fault(
                "scores_differ",
                gettext_noop("The text has two scores, {first} and {second}. Paste one game."),
                first=headings[0].shown_score,
                second=other.shown_score,
            )
    return headings[0] if headings else None


def rows_of(squares: str, length: int = WORD_LENGTH) -> list[str]:
    """From a match of SQUARES, which holds several rows if line ends were lost on the way."""
    pieces = squares.split()
    joined = "".join(pieces)
    for piece in [joined] if len(pieces) == len(joined) else pieces:
        if len(piece) % length:
            template = ngettext(
                "The row {row} has {count} square, and a word has {length} letters.",
                "The row {row} has {count} squares, and a word has {length} letters.",
                len(piece),
            )
            raise Fault("invalid_feedback", template, row=piece, count=len(piece), length=length)
    if unknown := next((square for square in joined if square not in _COLOURS), None):
        template = gettext_noop(
            "{square} is not green, yellow or grey. Leave the colours out, or change them."
        )
        raise Fault("invalid_feedback", template, square=unknown)
    letters = "".join(_COLOURS[square] for square in joined)
    return [letters[start : start + length] for start in range(0, len(letters), length)]


def is_solved(colours: str) -> bool:
    return set(colours) == {GREEN}


def check_rows(heading: Heading, rows: Sequence[str]) -> None:
    score = heading.shown_score
    if len(rows) != heading.guess_count:
        template = gettext_noop("The score is {score}, but the rows of colours come to {rows}.")
        raise Fault("score_differs", template, score=score, rows=len(rows))
    solved = next((turn for turn, row in enumerate(rows, 1) if is_solved(row)), LOSS_SCORE)
    if solved < heading.score:
        template = gettext_noop("The score is {score}, but row {row} is all green.")
        raise Fault("score_differs", template, score=score, row=solved)
    if solved > heading.score:
        template = gettext_noop("The score is {score}, but the last row is not all green.")
        raise Fault("score_differs", template, score=score)


def _without_heaps_of_marks(text: str, characters: set[str]) -> str:
    """Normalising takes quadratic time in a run of combining marks, and no language has 30."""
    if len(text) < _LONG_TEXT_CHARACTERS:
        return text
    marks = {ord(each): "m" if _is_mark(each) else " " for each in characters}
    heaps = _HEAP_OF_MARKS.finditer(text.translate(marks))
    ends = [0, *(end for heap in heaps for end in heap.span(1)), len(text)]
    return "".join(text[start:end] for start, end in zip(ends[::2], ends[1::2], strict=True))


def _is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or character in _VARIATION_SELECTORS:
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(character))
    return " " if category == "Zs" else character
