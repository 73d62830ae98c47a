"""Reads the formats made of lines: one game a line, and indented trees."""

from collections import Counter

from arena.judge.progress import Progress
from arena.judge.reader.indented import indented_rows, is_indented
from arena.judge.reader.sifting import Row, games_among
from arena.judge.reader.tokens import Line, blank_labels, parse_line
from arena.judge.reader.written_trees import Reading, filled_lines
from arena.judge.rulings import Rejection, Verdict
from arena.judge.verification import WrittenGame
from solver.trees import Game
from solver.wordlist import WordList

_MAX_LINE_CHARACTERS = 10_000
_MAX_WORDS = 300_000


def read_lines(text: str, words: WordList, max_levels: int, progress: Progress) -> Reading:
    filled = filled_lines(text)
    lines = _without_labels(_parse(filled, words, progress))
    branches = is_indented(lines)
    rows = indented_rows(lines, max_levels) if branches else _whole_rows(lines)
    games = games_among(list(map(_without_echo, rows)), words, progress)
    used = {line.number for row in games for line in (row.line, *row.parents)}
    return Reading(
        games=[WrittenGame(f"line {row.line.number}", row.guesses) for row in games],
        skipped=[(number, text) for number, text in filled if number not in used],
        branches=branches,
    )


def _parse(filled: list[tuple[int, str]], words: WordList, progress: Progress) -> list[Line]:
    lines = []
    word_count = 0
    texts = blank_labels([text for _, text in filled], words.length)
    for (number, _), text in progress.beating(zip(filled, texts, strict=True)):
        if len(text) <= _MAX_LINE_CHARACTERS:
            lines.append(parse_line(number, text.expandtabs(), words))
            word_count += len(lines[-1].words)
        if word_count > _MAX_WORDS:
            raise Rejection(Verdict.INVALID_FILE, f"The file has more than {_MAX_WORDS:,} words.")
    return lines


def _without_labels(lines: list[Line]) -> list[Line]:
    """Drop the text that most lines repeat, such as "answer:" or "guesses"."""
    counts = Counter(
        text
        for line in lines
        for text in {word.text for word in line.words}
        if len(text) != line.word_length
    )
    labels = {text for text, count in counts.items() if count > max(2, len(lines) / 2)}
    return [
        line._replace(words=tuple(word for word in line.words if word.text not in labels))
        for line in lines
    ]


def _whole_rows(lines: list[Line]) -> list[Row]:
    games = [(line, tuple(word.text for word in line.words)) for line in lines if line.words]
    # Every game starts with the opener. If that comes second, the answer stands before it.
    if _most_alike([words[1:2] for _, words in games]) > _most_alike([w[:1] for _, w in games]):
        repeated = sum(words[0] == words[-1] for _, words in games) > len(games) / 2
        games = [(line, _after_answer(words, repeated)) for line, words in games]
    return [Row(line, words) for line, words in games]


def _most_alike(starts: list[Game]) -> int:
    return max(Counter(filter(None, starts)).values(), default=0)


def _after_answer(words: Game, repeated: bool) -> Game:
    """The guesses of a line that starts with its answer.

    `repeated` says whether the file writes the answer again as the last guess.
    """
    return (words[1:] or words) if repeated else (*words[1:], words[0])


def _without_echo(row: Row) -> Row:
    """Drops a repeated last word: some files write the answer again after the winning guess."""
    echoes = row.guesses[-2:-1] == row.guesses[-1:]
    return row._replace(guesses=row.guesses[:-1]) if echoes else row
