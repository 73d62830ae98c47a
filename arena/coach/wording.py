"""The coach's sentences and JSON values, which the site and the `judge` command share."""

from collections.abc import Sequence
from typing import Any

from django.contrib.humanize.templatetags.humanize import apnumber

from solver.coaching.lessons import Choice, Cost, Lessons
from solver.coaching.moves import Move
from solver.wordlist import WordList


def cost_in_brief(cost: Cost) -> str:
    """The entry that decides the ranking, such as "+5 at five"."""
    return f"+{cost[-1]:,} at {apnumber(len(cost))}"


def cost_in_full(cost: Cost) -> str:
    return f"({','.join(f'{games:+}' if games else '0' for games in cost)})"


def mistake_in_words(mistake: Choice, words: WordList) -> str:
    length = len(mistake.cost)
    ours, theirs = mistake.games_at(length)
    return (
        f"{words.capitals(mistake.played.guess)} leaves {_games_at(ours, length)}; "
        f"{words.capitals(mistake.best.guess)} leaves {f'{theirs:,}' if theirs else 'none'}."
    )


def gap_in_a_sentence(lessons: Lessons) -> str:
    if (gap := lessons.gap) is None:
        return "The optimum is not settled, so neither is the gap to it."
    if not gap:
        return "No move can be bettered: this is perfect play."
    return f"Against the optimum, this has {_more_games(gap)}."


def opener_in_a_sentence(lessons: Lessons, words: WordList) -> str:
    opener, gap, cost = words.capitals(lessons.first.played), lessons.gap, lessons.opener_cost
    if least := lessons.opener_cost_at_least:
        return f"Against the best strategy found, {opener} costs at least {_more_games(least)}."
    if gap is None or cost is None:
        return f"The share of the opener, {opener}, is not settled."
    if not cost:
        return f"The opener, {opener}, costs nothing."
    if len(cost) < len(gap):
        return f"The opener, {opener}, accounts for none of that, but costs {_more_games(cost)}."
    if cost[-1] == gap[-1]:
        return f"The opener, {opener}, accounts for all of that."
    return (
        f"The opener, {opener}, accounts for {cost[-1]:,} of them, "
        f"and later moves for {gap[-1] - cost[-1]:,}."
    )


def unsettled_in_a_sentence(lessons: Lessons) -> str:
    if not (count := len(lessons.unsettled)):
        return ""
    moves = f"{count:,} {'move' if count == 1 else 'moves'}"
    return f"The cost of {moves} was not settled in time, so there may be worse mistakes."


def _games_at(count: int, length: int) -> str:
    return f"{count:,} {'game' if count == 1 else 'games'} at {apnumber(length)}"


def _more_games(cost: Cost) -> str:
    return _games_at(cost[-1], len(cost)).replace(" ", " more ", 1)


def summary_of(lessons: Lessons, part: slice = slice(None)) -> dict[str, Any]:
    """The lessons as JSON values. `part` slices the two lists, but not their counts."""
    return {
        "gap": lessons.gap,
        "opener_cost": lessons.opener_cost,
        "opener_cost_at_least": lessons.opener_cost_at_least,
        "mistake_count": len(lessons.mistakes),
        "mistakes": [_mistake(lessons, each) for each in lessons.mistakes[part]],
        "unsettled_count": len(lessons.unsettled),
        "unsettled": [_move(lessons, each) for each in lessons.unsettled[part]],
    }


def _move(lessons: Lessons, move: Move) -> dict[str, Sequence[object]]:
    return {"history": lessons.history(move), "played": move.played}


def _mistake(lessons: Lessons, mistake: Choice) -> dict[str, Sequence[object]]:
    return _move(lessons, mistake.move) | {"best": mistake.best.guess, "cost": mistake.cost}
