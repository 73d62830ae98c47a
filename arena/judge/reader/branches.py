"""Follows parsed JSON down to its games. It knows these shapes, and passes over other keys:

{"guess": "salet", "map": {"00000": {...}, "00001": "north"}}
{"salet": {"BBBBB": {"courd": {...}}}}
["salet", {"BBBBB": ["courd", {...}]}]
[["salet", "brond", "aback"], ...]
{"aback": ["salet", "brond", "aback"], ...}
"""

from arena.judge.progress import Progress
from arena.judge.reader.reading import MAX_LINES, too_deep
from arena.judge.reader.tokens import words_in
from arena.judge.rulings import Rejection, Verdict
from arena.judge.verification import WrittenGame
from solver.trees import Game
from solver.words import WORD_LENGTH, is_answer, is_well_formed

_GUESS_KEYS = frozenset({"guess", "word", "move", "play", "best_guess", "bestguess", "g", "w"})
_GAME_KEYS = frozenset({"guesses", "game", "path"})
# Five-letter keys that name a part of the file, not a guess.
_SECTION_KEYS = frozenset({"games", "lines", "nodes", "paths", "stats", "trees"})
_MAX_GAME_CHARACTERS = 2000
_MAX_CHILDREN = MAX_LINES

# The guesses that a value adds to its branch, and the values that continue it.
_Split = tuple[list[str], list[object]]


class Pairs(tuple[tuple[str, object], ...]):
    """A JSON object. A dict would hide the first of two guesses under one key."""


def games_in(tree: object, max_levels: int, progress: Progress) -> list[WrittenGame]:
    """The guesses along each branch that goes no further."""
    games: list[WrittenGame] = []

    def follow(value: object, inherited: Game) -> None:
        progress.beat()
        words, children = _split(value)
        # Under all greens, some files name the guess once more.
        guesses = (*inherited, *(words[1:] if words[:1] == [*inherited[-1:]] else words))
        if len(guesses) > max_levels:
            raise too_deep(max_levels)
        found_before = len(games)
        for child in children:
            follow(child, guesses)
        if guesses != inherited and len(games) == found_before:
            games.append(WrittenGame(f"the branch {' > '.join(guesses).upper()}", guesses))
            _check_count(len(games))

    try:
        follow(tree, ())
    except RecursionError:
        raise too_deep(max_levels) from None
    return games


def _split(value: object) -> _Split:
    if isinstance(value, Pairs | list):
        _check_count(len(value))
        return _split_object(value) if isinstance(value, Pairs) else _split_list(value)
    return _words(value), []


def _split_list(items: list[object]) -> _Split:
    texts = [_words(item) for item in items]
    if any(len(words) > 1 for words in texts):
        return [], items  # Each string is a whole game.
    return [word for words in texts for word in words], list(filter(_is_nested, items))


def _split_object(pairs: Pairs) -> _Split:
    guesses = [(key, value) for key, value in pairs if key.lower() in _GUESS_KEYS and _words(value)]
    if sum(is_answer(key.lower()) and _is_game(value) for key, value in pairs) > len(pairs) / 2 > 1:
        return [], [_game_for(key.lower(), value) for key, value in pairs if _is_game(value)]
    if guesses:
        # Beside a guess, a list of words is its candidates and not a game.
        branches = (value for key, value in pairs if _is_colours(key) or not _is_game(value))
        return _words(guesses[0][1]), list(branches)
    if pairs and all(_is_guess_key(key, value) for key, value in pairs):
        return [], [[key, value] for key, value in pairs]
    return [], [
        value for key, value in pairs if _is_nested(value) or _is_colours(key) or key in _GAME_KEYS
    ]


def _game_for(answer: str, guesses: object) -> list[str]:
    words = [word for item in _listed(guesses) for word in _words(item)]
    return words if words[-1:] == [answer] else [*words, answer]


def _is_guess_key(key: str, value: object) -> bool:
    is_word = is_well_formed(key.lower()) and not _is_colours(key) and key not in _SECTION_KEYS
    return is_word and (value is None or isinstance(value, Pairs))


def _is_game(value: object) -> bool:
    return all(isinstance(item, str) for item in _listed(value))


def _is_colours(key: str) -> bool:
    return not words_in(key[:_MAX_GAME_CHARACTERS])


def _is_nested(value: object) -> bool:
    return isinstance(value, Pairs | list)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _words(value: object) -> list[str]:
    if not isinstance(value, str) or len(value) > _MAX_GAME_CHARACTERS:
        return []
    return [word for word in words_in(value) if len(word) == WORD_LENGTH]


def _check_count(count: int) -> None:
    if count > _MAX_CHILDREN:
        raise Rejection(Verdict.INVALID_FILE, f"The tree has more than {_MAX_CHILDREN:,} branches.")
