"""Reads the JSON in which Wordle and its clones keep a player's statistics."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from django.utils.translation import gettext as _

from games.players.brought.figures import Figures
from sitekit.refusals import Refusal
from sitekit.wording import fill
from solver.words import MAX_ATTEMPTS

MAX_CHARACTERS = 200_000

# Each figure's names, in lower case and without separators.
_WINS = ("guesses", "windistribution", "guessdistribution", "distribution")
_PLAYED = ("gamesplayed", "totalgames", "totalplays", "played")
_WON = ("gameswon", "totalwins", "wins", "won")
_LOST = ("gamesfailed", "gameslost", "failures", "losses", "fail")
_CURRENT_STREAK = ("currentstreak", "currstreak", "streak")
_BEST_STREAK = ("maxstreak", "beststreak", "longeststreak")
_NEEDED = (_WINS, _PLAYED, _CURRENT_STREAK, _BEST_STREAK)
_TURNS = [str(turn) for turn in range(1, MAX_ATTEMPTS + 1)]


def read_saved_statistics(text: str) -> Figures:
    """The one record in the text, however deep it lies."""
    if len(text) > MAX_CHARACTERS:
        message = _("Paste the statistics alone, in up to {most:,} characters.")
        raise _unreadable(fill(message, most=MAX_CHARACTERS))
    try:
        # A browser's console shows a stored text between quotes of its own.
        saved = json.loads(text.strip("\ufeff \t\r\n'`"))
        found = {_figures_of(record) for record in _records_in(saved)}
    except (ValueError, RecursionError):
        raise _unreadable(_("That is not whole JSON. Copy all of it, from { to }.")) from None
    if not found:
        raise _unreadable(
            _(
                "That JSON lacks games played, wins by guesses or the two streaks, "
                "or calls them something else. Type the figures instead."
            )
        )
    if len(found) > 1:
        raise _unreadable(_("That JSON holds several different records. Paste only one."))
    return found.pop()


def _records_in(value: Any) -> Iterator[dict[str, Any]]:
    if isinstance(value, str) and value.startswith("{"):
        # A copy of a browser's whole storage has each value as a text.
        with suppress(ValueError):
            value = json.loads(value)
    if isinstance(value, dict):
        fields = _by_plain_name(value)
        totals, streaks = fields.get("totalstats"), fields.get("calculatedstats")
        if isinstance(totals, dict) and isinstance(streaks, dict):
            # The New York Times shows these two, and keeps an older record beside them.
            fields = _by_plain_name(totals | streaks)
        if all(_first_of(names, fields) is not None for names in _NEEDED):
            yield fields
            return
        value = list(value.values())
    if isinstance(value, list):
        for inner in value:
            yield from _records_in(inner)


def _by_plain_name(fields: dict[str, Any]) -> dict[str, Any]:
    return {name.lower().replace("_", "").replace("-", ""): each for name, each in fields.items()}


def _first_of(names: tuple[str, ...], fields: dict[str, Any]) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def _figures_of(record: dict[str, Any]) -> Figures:
    """Its win percentage is passed over, since Wordle starts that at 100."""
    wins = _first_of(_WINS, record)
    won = _first_of(_WON, record)
    lost = _first_of(_LOST, record | wins if isinstance(wins, dict) else record)
    return Figures(
        played=_count(_first_of(_PLAYED, record)),
        wins=tuple(map(_count, _by_turn(wins))),
        current_streak=_count(_first_of(_CURRENT_STREAK, record)),
        best_streak=_count(_first_of(_BEST_STREAK, record)),
        won=None if won is None else _count(won),
        lost=None if lost is None else _count(lost),
    )


def _by_turn(wins: Any) -> list[Any]:
    if isinstance(wins, list) and len(wins) == MAX_ATTEMPTS:
        return wins
    if isinstance(wins, dict) and wins.keys() <= {*_TURNS, *_LOST}:
        return [wins.get(turn, 0) for turn in _TURNS]
    # A seventh figure could be the losses, a seventh guess, or an unused place 0.
    raise _unreadable(
        _("Its wins are not counted by one to six guesses. Type the figures instead.")
    )


def _count(value: Any) -> int:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if not (type(value) in (int, str) and str(value).isdecimal()):
        raise _unreadable(_("One of its figures is not a whole number. Type the figures instead."))
    return int(value)


def _unreadable(message: str) -> Refusal:
    return Refusal("unreadable_statistics", message)
