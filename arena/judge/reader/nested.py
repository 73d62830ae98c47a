"""Finds the JSON in a file, among whatever code or notes surround it."""

import json
import re
from itertools import islice

from arena.judge.progress import Progress
from arena.judge.reader.branches import Pairs, games_in
from arena.judge.reader.written_trees import Reading, filled_lines, too_deep
from arena.judge.rulings import Rejection, Verdict
from solver.wordlist import WordList

# The first bracket on a line, whatever stands before it: "export default", or "tree =".
_OPENING = re.compile(r"""^[^\[{\n]*+([\[{])\s*+["\[{]""", re.MULTILINE)
_TRAILING_COMMA = re.compile(r",(?=\s*+[\]}])")
_MAX_OPENINGS_TRIED = 10
_SURELY_JSON_CHARACTERS = 200


def read_json(text: str, words: WordList, max_levels: int, progress: Progress) -> Reading | None:
    """None if the file is something else."""
    # Trees printed by Python or written in JavaScript may have single quotes or trailing commas.
    source = text.replace("'", '"') if text.count("'") > text.count('"') else text
    source = _TRAILING_COMMA.sub(" ", source)
    for opening in progress.beating(islice(_OPENING.finditer(source), _MAX_OPENINGS_TRIED)):
        start = opening.start(1)
        value, end = _decode(source, start, max_levels)
        if end - start > len(source.strip()) / 2:
            games = games_in(value, words, max_levels, progress)
            return Reading(games, _lines_around(text, start, end), branches=True)
    return None


def _decode(source: str, start: int, max_levels: int) -> tuple[object, int]:
    # Numbers play no part, and int() refuses a very long one.
    decoder = json.JSONDecoder(object_pairs_hook=Pairs, parse_int=float, strict=False)
    try:
        return decoder.raw_decode(source, start)
    except RecursionError:
        raise too_deep(max_levels) from None
    except json.JSONDecodeError as error:
        if error.pos - start < min(_SURELY_JSON_CHARACTERS, len(source) / 2):
            return None, start
        raise Rejection(
            Verdict.INVALID_FILE,
            f"Line {error.lineno}, column {error.colno}: the JSON is broken ({error.msg}).",
        ) from None


def _lines_around(text: str, start: int, end: int) -> list[tuple[int, str]]:
    above = filled_lines(text[: text.rfind("\n", 0, start) + 1])
    below = filled_lines(text[end:].partition("\n")[2], text.count("\n", 0, end) + 2)
    return above + below
