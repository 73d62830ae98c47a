"""Sorts each line of pasted text into words, rows of colours, headings and a stated answer."""

import re
from dataclasses import dataclass, field

from solver.faults import Fault, gettext_noop
from solver.feedback import GREEN, GREY, YELLOW
from solver.share_text import SCORE, SQUARES, Heading, heading_of, plain, rows_of
from solver.wordlist import WordList

_LETTER = r"[^\W\d_]"
_LETTERS = re.compile(f"{_LETTER}+")
_WORD_OR_SQUARES = re.compile(f"{_LETTER}+|{SQUARES.pattern}")
_GUESS = "(?:guess|word|try|turn|row|attempt|round|move)"
_ORDINAL = r"(?:\d(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|last|final)"

# Links, emoji codes and the like. None can be mistaken for a guess, so they are removed anywhere.
_ASIDES = re.compile(
    rf"""
      (?:https?://|www\.)\S+
    | (?<![\w.])[\w-]+(?:\.[\w-]+)*\.(?:(?:com|org|net|app|io)\b(?:/\S*)?|[a-z]{{2,3}}/\S*)
    | <a?:\w+:\d+> | (?<!\w):[a-z][\w+-]*:(?!\w)  # emoji codes
    | [\[<]/?spoiler[\]>] | &[gl]t;
    | \b(?:skill|luck):?\ *\d+/\d\d+  # the marks of the Times's bot
    | \d\ *(?:(?:possible\ )?(?:words?|answers?)\ )?(?:left|remaining|possibilities)\b
    | \d\ *(?:words|answers)(?=\ *[)\]])
    | \b{_ORDINAL}\ {_GUESS}\b(?=\ *[:=-]) | \b\d(?:st|nd|rd|th)\b(?:\ {_GUESS}\b(?=\W+{_LETTER}))?
    | \b(?:my\ )?guesses\ *:
    """,
    re.IGNORECASE | re.VERBOSE,
)
_TAG = re.compile(rf"(?<![^\s(])[#@]({_LETTER}\w*)")
_GAME_NAME = re.compile(r"wordle\w*|scoredle", re.IGNORECASE)
_ANSWER = re.compile(
    rf"\b(?:the )?(?:(?:answer|solution)(?: was| is| *[:=])|word was)[^\w\n]*({_LETTER}+)",
    re.IGNORECASE,
)
_FIRST_LABEL = re.compile(rf"^\W*({_LETTER}+) *#?1(?!\d)( *:)?(?=.*{_LETTER})", re.MULTILINE)
_WORD_AND_COLON = re.compile(rf"\W*({_LETTER}+): +({_LETTER}+)(?![\w:])")
# Among numbered guesses of four letters, "2 left" could be either.
_COUNT_OR_NUMBERED_GUESS = re.compile(r"(?<![\d(\[])[1-6] *(left)\b", re.IGNORECASE)
_OPEN_BRACKET = re.compile(r"[(\[][^()\[\]]*$")
_COLOUR_LETTERS = GREEN + YELLOW + GREY
_OTHER_GREYS = str.maketrans("XW", GREY * 2)


class Colours(str):
    """A row of feedback, among the words of a line."""

    __slots__ = ()


@dataclass
class Line:
    text: str
    items: list[str] = field(default_factory=list)  # words as typed, and Colours, in their order
    headings: list[Heading] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        return [item for item in self.items if not isinstance(item, Colours)]

    @property
    def rows(self) -> list[str]:
        return [item for item in self.items if isinstance(item, Colours)]


def read_lines(typed: str, words: WordList) -> list[Line]:
    whole = "\n".join(plain(typed).splitlines())
    text = _without_labels(_ASIDES.sub(" ", whole))
    if not SCORE.search(text) and not SQUARES.search(text):
        _check_no_word_is_in_doubt(text, whole, words)
    texts = _TAG.sub(" ", text).split("\n")
    lines: list[Line] = []
    for place, line in enumerate(texts):
        earlier = [word for each in lines for word in each.words]
        lines.append(_read_line(line, earlier, "\n".join(texts[place + 1 :]), words))
    return lines


def is_word(item: str, words: WordList) -> bool:
    return words.is_well_formed(words.spell(item))


def _without_labels(text: str) -> str:
    """Removes labels such as "Guess 1:" in any language, or "1/6", "2/6" before the guesses."""
    turns = [score[1] for score in SCORE.finditer(text)]
    if len(turns) > 1 and turns == [str(turn) for turn in range(1, len(turns) + 1)]:
        text = SCORE.sub(" ", text)
    text = re.sub(rf"(?im)^\W*(?:{_GUESS}|words): +(?=(?![gyb]+\b){_LETTER})", "", text)
    text = re.sub(rf"(?i)\b{_GUESS} *#?\d *:", " ", text) if not re.match(r"\W*1", text) else text
    for first in _FIRST_LABEL.finditer(text):
        label, has_colon = first.groups()
        if has_colon or re.search(rf"(?i)\b{label} *#?2(?!\d)", text):
            return re.sub(rf"(?i)\b{label} *#?\d(?!\d)", " ", text)
    return text


def _check_no_word_is_in_doubt(text: str, whole: str, words: WordList) -> None:
    """Refuses "#words" or "Today: crane" where no score or squares show whether it is a guess."""
    labels = map(_WORD_AND_COLON.match, _ANSWER.sub(" ", text).split("\n"))
    doubtful = [found[1] for found in labels if found and not _as_colours(found[2], words)]
    if re.match(r"\W*1\b", whole):
        doubtful += _COUNT_OR_NUMBERED_GUESS.findall(whole)
    for word in (*doubtful, *_TAG.findall(text)):
        if words.allows(words.spell(word)):
            raise Fault(
                "unclear_word",
                gettext_noop(
                    "{word} could be a label or a guess. Delete it, or put only spaces around it."
                ),
                word=words.capitals(words.spell(word)),
            )


def _read_line(text: str, earlier: list[str], below: str, words: WordList) -> Line:
    # In "answer=BYBBGB", ANSWER is a guess.
    stated = [found for found in _ANSWER.finditer(text) if not _as_colours(found[1], words)]
    line, rest = Line(text, answers=[found[1] for found in stated]), text
    for found in reversed(stated):
        rest = f"{rest[: found.start()]} {rest[found.end() :]}"
    while score := SCORE.search(rest):
        before, rest = rest[: score.start()], rest[score.end() :]
        play_follows = any(
            is_word(item, words) or SQUARES.match(item)
            for item in _WORD_OR_SQUARES.findall(f"{rest}\n{below}")
        )
        start = _start_of_name(before, [*earlier, *line.words], words, play_follows=play_follows)
        line.items += _items_in(before[:start], words)
        line.headings.append(heading_of(before[start:], score))
    line.items += _items_in(rest, words)
    return line


def _start_of_name(before: str, earlier: list[str], words: WordList, *, play_follows: bool) -> int:
    """Where the game's name starts in the text before a score.

    This takes care, because a name as long as a word looks like a guess.
    """
    after_squares = max((run.end() for run in SQUARES.finditer(before)), default=0)
    bracket = _OPEN_BRACKET.search(before, after_squares)
    is_on_top = play_follows and not after_squares and not any(is_word(w, words) for w in earlier)
    end = bracket.start() if bracket and _LETTERS.search(bracket[0]) else len(before)
    for found in _LETTERS.finditer(before, after_squares, end):
        item, after = found[0], before[found.end() : end]
        is_listed = words.allows(words.spell(item))
        if _as_colours(item, words):
            continue
        is_a_label = item.lower() == "score" and after.strip() == ":"
        if not is_word(item, words) or is_a_label or _names_the_game(item, words):
            return found.start()
        if is_on_top and end == len(before):
            is_name = item.istitle() or not is_listed or bool(re.fullmatch(r"\W*\d[\d\W]*", after))
        else:
            stands_out = bool(earlier) and not any(word.istitle() for word in earlier)
            is_name = item.istitle() and end == len(before) and (stands_out or not is_listed)
        if is_name:
            return found.start()
        earlier = [*earlier, item]
    return end


def _items_in(text: str, words: WordList) -> list[str]:
    items: list[str] = []
    for item in _WORD_OR_SQUARES.findall(text):
        if SQUARES.match(item):
            items += map(Colours, rows_of(item, words.length))
        elif colours := _as_colours(item, words):
            items.append(Colours(colours))
        elif not _names_the_game(item, words):
            items.append(item)
    return items


def _names_the_game(item: str, words: WordList) -> bool:
    return bool(_GAME_NAME.fullmatch(item)) and not words.allows(words.spell(item))


def _as_colours(item: str, words: WordList) -> str:
    """The item as colours, if it is letters such as BYBBG with at most one typo. Otherwise ""."""
    colours = item.upper().translate(_OTHER_GREYS)
    known = sum(letter in _COLOUR_LETTERS for letter in colours)
    is_whole = len(colours) == words.length
    # No typo is assumed in an item with a vowel: WAGGY is a word, even if this list lacks it.
    slips = 1 if is_whole and not set(colours) & set("AEIOU") else 0
    if known < max(len(colours) - slips, words.length - 1) or words.allows(words.spell(item)):
        return ""
    return colours
