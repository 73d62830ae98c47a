"""Follows parsed JSON down to its games. It knows these shapes, and passes over other keys:

{"guess": "salet", "map": {"00000": {...}, "00001": "north"}}
{"salet": {"BBBBB": {"courd": {...}}}}
["salet", {"BBBBB": ["courd", {...}]}]
[["salet", "brond", "aback"], ...]
{"aback": ["salet", "brond", "aback"], ...}
"""

from arena.judge.progress import Progress
from arena.judge.reader.tokens import words_in
from arena.judge.reader.written_trees import MAX_LINES, too_deep
from arena.judge.rulings import Rejection, Verdict
from arena.judge.verification import WrittenGame
from solver.trees import Game
from solver.wordlist import WordList

_GUESS_KEYS = frozenset({"guess", "word", "move", "play", "best_guess", "bestguess", "g", "w"})
_GAME_KEYS = frozenset({"guesses", "game", "path"})
# Keys that name a part of the file, though they may be as long as a guess.
_SECTION_KEYS = frozenset(
    {"data", "meta", "next", "root", "tree", "games", "lines", "nodes", "paths", "stats", "trees"}
    | {"result", "solver", "answers", "results", "branches", "children", "metadata", "strategy"}
)
_MAX_GAME_CHARACTERS = 2000
_MAX_CHILDREN = MAX_LINES

# The guesses that a value adds to its branch, and the values that continue it.
_Split = tuple[list[str], list[object]]


class Pairs(tuple[tuple[str, object], ...]):
    """A JSON object. A dict would hide the first of two guesses under one key."""


def games_in(
    tree: object, word_list: WordList, max_levels: int, progress: Progress
) -> list[WrittenGame]:
    """The guesses along each branch that goes no further."""
    games: list[WrittenGame] = []
    shapes = _Shapes(word_list)

    def follow(value: object, inherited: Game) -> None:
        progress.beat()
        words, children = shapes.split(value)
        # Under all greens, some files name the guess once more.
        guesses = (*inherited, *(words[1:] if words[:1] == [*inherited[-1:]] else words))
        if len(guesses) > max_levels:
            raise too_deep(max_levels)
        found_before = len(games)
        for child in children:
            follow(child, guesses)
        if guesses != inherited and len(games) == found_before:
            branch = " > ".join(map(word_list.capitals, guesses))
            games.append(WrittenGame(f"the branch {branch}", guesses))
            _check_count(len(games))

    try:
        follow(tree, ())
    except RecursionError:
        raise too_deep(max_levels) from None
    return games


class _Shapes:
    """Splits a JSON value into guesses and further branches.

    It needs the word list to tell a word from colours.
    """

    def __init__(self, word_list: WordList) -> None:
        self._list = word_list

    def split(self, value: object) -> _Split:
        if isinstance(value, Pairs | list):
            _check_count(len(value))
            return (
                self._split_object(value) if isinstance(value, Pairs) else self._split_list(value)
            )
        return self._words(value), []

    def _split_list(self, items: list[object]) -> _Split:
        texts = [self._words(item) for item in items]
        if any(len(words) > 1 for words in texts):
            return [], items  # Each string is a whole game.
        return [word for words in texts for word in words], list(filter(_is_nested, items))

    def _split_object(self, pairs: Pairs) -> _Split:
        if self._is_keyed_by_answer(pairs):
            return [], [self._game_for(key, value) for key, value in pairs if _is_game(value)]
        for key, value in pairs:
            if key.lower() in _GUESS_KEYS and (guess := self._words(value)):
                # Beside a guess, a list of words is its candidates and not a game.
                return guess, [
                    branch
                    for name, branch in pairs
                    if self._is_colours(name) or not _is_game(branch)
                ]
        if pairs and all(self._is_guess_key(key, value) for key, value in pairs):
            return [], [[key, value] for key, value in pairs]
        return [], [
            value
            for key, value in pairs
            if _is_nested(value) or self._is_colours(key) or key in _GAME_KEYS
        ]

    def _is_keyed_by_answer(self, pairs: Pairs) -> bool:
        """Whether the object maps answers to games.

        An ordinary node's key can be an answer too, such as "guess", so most of at least three keys
        must be.
        """
        games = sum(
            self._list.is_answer(self._list.spell(key)) and _is_game(value) for key, value in pairs
        )
        return len(pairs) >= 3 and 2 * games > len(pairs)

    def _game_for(self, key: str, guesses: object) -> list[str]:
        answer = self._list.spell(key)
        words = [word for item in _listed(guesses) for word in self._words(item)]
        return words if words[-1:] == [answer] else [*words, answer]

    def _is_guess_key(self, key: str, value: object) -> bool:
        if self._words(key) != [self._list.spell(key)]:
            return False
        if not isinstance(value, Pairs):
            return value is None
        # A section's name is a guess after all if only feedback follows it.
        return key not in _SECTION_KEYS or all(
            len(name) >= self._list.length and self._is_colours(name) for name, _ in value
        )

    def _is_colours(self, key: str) -> bool:
        return not words_in(key[:_MAX_GAME_CHARACTERS], self._list)

    def _words(self, value: object) -> list[str]:
        if not isinstance(value, str) or len(value) > _MAX_GAME_CHARACTERS:
            return []
        return [word for word in words_in(value, self._list) if len(word) == self._list.length]


def _is_game(value: object) -> bool:
    return all(isinstance(item, str) for item in _listed(value))


def _is_nested(value: object) -> bool:
    return isinstance(value, Pairs | list)


def _listed(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]


def _check_count(count: int) -> None:
    if count > _MAX_CHILDREN:
        raise Rejection(Verdict.INVALID_FILE, f"The tree has more than {_MAX_CHILDREN:,} branches.")
