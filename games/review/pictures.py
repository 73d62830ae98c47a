"""A guess's groups as a picture: one block a group, its area in proportion to its words.

Lengths are in the SVG's own units, which are about a pixel each on a phone.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.review.treemap import Box, treemap
from sitekit.languages import active_language
from sitekit.templatetags.components import MEANINGS
from sitekit.templatetags.right_to_left import with_final_forms
from sitekit.wording import fill, number
from solver.advice import Comparison, Split

HALF_WIDTH, FULL_WIDTH = 160, 330
_LARGEST_MARK, _SMALLEST_MARK = 10, 1.6
_PADDING = 3
_LINE_HEIGHT, _LETTER_WIDTH, _DIGIT_WIDTH = 11, 7, 6
_MAX_SPOKEN_WORDS = 8


@dataclass(frozen=True)
class Block:
    colours: str
    words: Sequence[str]
    box: Box
    holds_answer: bool

    @property
    def label(self) -> str:
        """For screen readers, and the tooltip."""
        if (count := len(self.words)) > _MAX_SPOKEN_WORDS:
            message = ngettext(
                "{count:,} word for {colours}: {words} and more",
                "{count:,} words for {colours}: {words} and more",
                count,
            )
        else:
            message = ngettext(
                "{count:,} word for {colours}: {words}",
                "{count:,} words for {colours}: {words}",
                count,
            )
        colours = _spoken(self.colours, active_language())
        words = ", ".join(self.words[:_MAX_SPOKEN_WORDS])
        contents = fill(message, count=count, colours=colours, words=words)
        return " ".join([_("Held the answer."), contents]) if self.holds_answer else contents

    @property
    def marks(self) -> SafeString:
        return _marks(self.colours)

    @cached_property
    def mark_size(self) -> float:
        """The side of each colour mark, or 0 where they would be specks."""
        size = min(_LARGEST_MARK, self.box.width / (len(self.colours) + 1.2), self.box.height / 2)
        return round(size, 1) if size >= _SMALLEST_MARK else 0

    @property
    def first_mark_at(self) -> str:
        """In marks' sides, such that the row is centred."""
        return f"{(1 - len(self.colours)) / 2:g} -.5"

    @cached_property
    def lines(self) -> Sequence[str]:
        """Under the marks: the words if they fit, or else their number if that does."""
        room = (self.box.height - self.mark_size - 2 * _PADDING) // _LINE_HEIGHT
        if (
            len(self.words) <= room
            and self.box.width >= len(self.colours) * _LETTER_WIDTH + _PADDING
        ):
            return self.words
        count = number(len(self.words))
        return [count] if room >= 1 and self.box.width >= len(count) * _DIGIT_WIDTH + 4 else []

    @property
    def label_at(self) -> str:
        """The middle of the marks' lower edge, such that marks and lines are centred together."""
        x, y, width, height = self.box
        below_centre = (self.mark_size - len(self.lines) * _LINE_HEIGHT) / 2
        return f"{x + width / 2:.1f} {y + height / 2 + below_centre:.1f}"


@dataclass(frozen=True)
class Picture:
    split: Split
    width: int
    height: int
    blocks: Sequence[Block]
    whose: str = ""

    @property
    def first_stop(self) -> Block:
        """Where the keyboard enters the picture."""
        return next((block for block in self.blocks if block.holds_answer), self.blocks[0])


def picture_of(split: Split, width: int = FULL_WIDTH, answer: str | None = None) -> Picture:
    height = _height_for(sum(split.sizes))
    boxes = treemap(split.sizes, width, height)
    blocks = [
        Block(
            colours,
            with_final_forms(words, split.words),
            Box(*(round(length, 2) for length in box)),
            answer in words,
        )
        for (colours, words), box in zip(split.groups.items(), boxes, strict=True)
    ]
    return Picture(split, width, height, blocks)


def pictures_of(comparison: Comparison, answer: str | None = None) -> list[Picture]:
    return side_by_side([comparison.played], comparison.pick, answer)


def side_by_side(played: Sequence[Split], pick: Split, answer: str | None = None) -> list[Picture]:
    """The guesses and the pick at the same scale, or one wide picture if they are the same word."""
    splits = {split.guess: split for split in (*played, pick)}
    width = HALF_WIDTH if len(splits) > 1 else FULL_WIDTH
    whose = {split.guess: _("You") for split in played}
    whose[pick.guess] = _("You and the bot") if pick.guess in whose else _("The bot")
    return [
        replace(picture_of(split, width, answer), whose=whose[guess])
        for guess, split in splits.items()
    ]


@lru_cache(4096)
def _spoken(colours: str, _language: str) -> str:
    """Remembered for each language, since a review has hundreds of blocks."""
    return ", ".join(str(MEANINGS[colour]) for colour in colours)


@lru_cache(4096)
def _marks(colours: str) -> SafeString:
    """A loop in the template made a review a tenth slower."""
    return format_html_join("", '<use href="#mark-{1}" x="{0}" />', enumerate(colours))


def _height_for(words: int) -> int:
    return 48 if words <= 2 else 100 if words <= 8 else 140 if words <= 200 else 180
