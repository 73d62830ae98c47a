"""A position for the explorer or `hint`, from whatever a player types or pastes."""

import re
from collections.abc import Sequence

from solver.explorer import ExplorerFault, read_history, read_word
from solver.faults import Fault
from solver.feedback import GREY, History, feedback
from solver.pasted_games import check_against, check_count, read_paste
from solver.wordlist import WordList

_ONE_ROW = re.compile(r"\s*[^\W\d]+ *[-=:] *[^-=:\s]*\s*")


def read_position(typed: str, *, words: WordList) -> History:
    """A word whose colours the text does not tell is all grey, for the player to colour."""
    return [(guess, colours or GREY * words.length) for guess, colours in _rows_in(typed, words)]


def read_given_rows(texts: Sequence[str], *, words: WordList) -> History:
    """Rows such as `crane=BYBBG`, or a pasted game in any pieces. Every word needs its colours."""
    try:
        return read_history(texts, words=words)
    except ExplorerFault:
        # If each text looks like one row, keep this refusal, since it names the row at fault.
        if all(map(_ONE_ROW.fullmatch, texts)):
            raise
    rows = [f"{guess}={colours or ''}" for guess, colours in _rows_in(" ".join(texts), words)]
    return read_history(rows or texts, words=words)


def _rows_in(typed: str, words: WordList) -> list[tuple[str, str | None]]:
    if not typed.strip():
        return []
    try:
        game = read_paste(typed, words)
        check_count(game, words)
        answer = game.answer or (game.heading and game.heading.is_win and game.guesses[-1])
        if answer:
            check_against(game, answer, words)
    except Fault as fault:
        if fault.code == "invalid_word":  # `read_word` raises the usual refusal for a bad word.
            read_word(str(fault.params["text"]), words=words)
        raise ExplorerFault(fault.code, fault.template, None, **fault.params) from None
    return [
        (read_word(guess, words=words), feedback(guess, answer) if answer else colours)
        for guess, colours in zip(game.guesses, game.colours, strict=True)
    ]
