"""The one reader of pasted games. It finds words, colours and a score, and they must agree."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.faults import Fault, gettext_noop, ngettext
from solver.feedback import feedback, is_feedback
from solver.pasted_lines import Colours, Line, is_word, read_lines
from solver.share_text import SQUARES, Heading, check_rows, is_solved, only_heading
from solver.wordlist import WordList

MAX_TYPED_CHARACTERS = 1000
# Slack writes a square as up to 21 characters, so longer words need more room.
_TYPED_CHARACTERS_A_LETTER = 200
_SHOWN_CHARACTERS = 30


@dataclass(frozen=True)
class PastedGame:
    guesses: Sequence[str]
    colours: Sequence[str | None]  # for each guess, if the text has them
    heading: Heading | None
    answer: str | None  # if the text says "Answer: ..."

    @property
    def shows_a_miss(self) -> bool:
        rows = [colours for colours in self.colours if colours]
        if self.heading:
            return not self.heading.is_win
        return bool(self.colours[-1]) and not any(map(is_solved, rows))


def max_typed_characters(length: int) -> int:
    return max(MAX_TYPED_CHARACTERS, _TYPED_CHARACTERS_A_LETTER * length)


def read_paste(typed: str, words: WordList) -> PastedGame:
    """Any letters of the right length are a word. The game need not be over."""
    if len(typed) > (limit := max_typed_characters(words.length)):
        template = ngettext(
            "Give at most {limit:,} character.", "Give at most {limit:,} characters.", limit
        )
        raise Fault("too_long", template, limit=limit)
    everything = read_lines(typed, words)
    heading = only_heading([heading for line in everything for heading in line.headings])
    lines = _lines_of_play(everything, heading, words)
    rows = [row for line in lines for row in line.rows]
    if bad := next((row for row in rows if not is_feedback(row, words.length)), None):
        template = ngettext(
            "“{text}” is not {length} colour (G green, Y yellow, B grey).",
            "“{text}” is not {length} colours (G green, Y yellow, B grey).",
            words.length,
        )
        raise Fault("invalid_feedback", template, text=bad[:_SHOWN_CHARACTERS], length=words.length)
    guesses = [as_word(item, words) for line in lines for item in line.words]
    if not guesses:
        template = gettext_noop("Type the words that you guessed. Colours are not enough.")
        raise Fault("no_guesses", template)
    colours = _colours_of_each_word(lines, guesses, words)
    if heading and len(rows) == len(guesses):
        check_rows(heading, rows)
    stated = [as_word(item, words) for line in everything for item in line.answers]
    return PastedGame(guesses, colours, heading, only_answer(stated, words))


def as_word(item: str, words: WordList) -> str:
    if is_word(item, words):
        return words.spell(item)
    text = item[:_SHOWN_CHARACTERS]
    if words.has_english_keys:
        template = gettext_noop("“{text}” is not {length} letters, A to Z.")
        raise Fault("invalid_word", template, text=text, length=words.length_name)
    keys = " ".join(words.capitals("".join(sorted("".join(words.key_rows)))))
    template = gettext_noop("“{text}” is not {length} of the letters {letters}.")
    raise Fault("invalid_word", template, text=text, length=words.length_name, letters=keys)


def only_answer(answers: Sequence[str], words: WordList) -> str | None:
    if len(distinct := [*dict.fromkeys(map(words.capitals, answers))]) > 1:
        template = gettext_noop("The answer is given as {first}, and also as {second}.")
        raise Fault("answers_differ", template, first=distinct[0], second=distinct[1])
    return answers[0] if answers else None


def check_count(game: PastedGame, words: WordList) -> None:
    if game.heading and game.heading.guess_count != len(game.guesses):
        raise Fault(
            "score_differs",
            gettext_noop("The score is {score}, but the words come to {count}: {words}."),
            score=game.heading.shown_score,
            count=len(game.guesses),
            words=", ".join(map(words.capitals, game.guesses)),
        )


def check_against(game: PastedGame, answer: str, words: WordList) -> None:
    """Raises Fault unless this answer gives the pasted score and every row of colours."""
    shown = words.capitals(answer)
    if game.heading and game.heading.is_win != (game.guesses[-1] == answer):
        raise Fault(
            "score_differs",
            gettext_noop(
                "The score is {score}, but the last guess is {guess} and the answer is {answer}."
            ),
            score=game.heading.shown_score,
            guess=words.capitals(game.guesses[-1]),
            answer=shown,
        )
    for turn, (guess, colours) in enumerate(zip(game.guesses, game.colours, strict=True), 1):
        if colours and colours != feedback(guess, answer):
            raise Fault(
                "colours_differ",
                gettext_noop(
                    "Guess {turn}, {guess}, is shown as {given}, but the answer {answer} "
                    "gives it {right} (G green, Y yellow, B grey). Check the words "
                    "and their order."
                ),
                turn=turn,
                guess=words.capitals(guess),
                given=colours,
                answer=shown,
                right=feedback(guess, answer),
            )


def _lines_of_play(lines: list[Line], heading: Heading | None, words: WordList) -> list[Line]:
    """Drops titles and footers, if a score or squares can confirm that no guess is lost."""
    if not heading and not any(SQUARES.search(line.text) for line in lines):
        return lines
    coloured = [line for line in lines if line.rows]
    is_complete = (
        bool(coloured)
        and all(len(line.rows) == len(line.words) for line in coloured)
        and bool(heading or is_solved(coloured[-1].rows[-1]))
    )

    def is_note(line: Line) -> bool:
        if line.rows:
            return False
        is_figure = is_complete and any(map(str.isdigit, line.text))  # such as "Timer 1:32"
        return is_figure or not all(is_word(item, words) for item in line.words)

    kept = [line for line in lines if not is_note(line)]
    if is_complete or (heading and sum(len(line.words) for line in kept) >= heading.guess_count):
        return kept
    # So that the refusal names the misspelt guess.
    return [line for line in lines if not is_note(line) or _may_be_misspelt(line, words)]


def _may_be_misspelt(line: Line, words: WordList) -> bool:
    is_near = all(abs(len(item) - words.length) <= 1 for item in line.words)
    return is_near or 2 * sum(is_word(item, words) for item in line.words) > len(line.words)


def _colours_of_each_word(
    lines: Sequence[Line], guesses: Sequence[str], words: WordList
) -> Sequence[str | None]:
    """Each guess's colours, or None.

    With a row for every guess, they are paired in order. With fewer, each row must stand next to
    its word.
    """
    items = [item for line in lines for item in _word_first(line, lines)]
    rows = [str(item) for item in items if isinstance(item, Colours)]
    if len(rows) == len(guesses):
        return rows
    rows_lead = isinstance(items[0], Colours)
    colours: list[str | None] = []
    for item in reversed(items) if rows_lead else items:
        if not isinstance(item, Colours):
            colours.append(None)
        elif colours and colours[-1] is None:
            colours[-1] = str(item)
        else:
            raise Fault(
                "rows_differ",
                gettext_noop(
                    "The rows of colours come to {rows}, but the words to {count}: {words}."
                ),
                rows=len(rows),
                count=len(guesses),
                words=", ".join(map(words.capitals, guesses)),
            )
    return colours[::-1] if rows_lead else colours


def _word_first(line: Line, lines: Sequence[Line]) -> list[str]:
    """The line's items. If each coloured line is one word and one row, the word is put first."""
    is_paired = all(len(each.words) == len(each.rows) == 1 for each in lines if each.rows)
    return [*line.words, *line.rows] if is_paired else line.items
