"""How the leading bots played one word, for people to measure themselves against."""

from dataclasses import dataclass
from hashlib import sha256

from django.core.cache import cache

from arena import boards
from arena.models import Board, Report, Submission
from solver.trees import Game
from solver.words import MAX_ATTEMPTS, Rulebook
from wordlists.models import ORIGINAL_KEY

RIVALS_PER_BOARD = 6


@dataclass(frozen=True)
class RivalGame:
    name: str
    author: str
    url: str
    rulebook: Rulebook
    is_house: bool
    is_optimum: bool
    guesses: Game
    board: str = ""
    hard_mode: bool = False


def leading_games(
    answer: str, list_key: str = ORIGINAL_KEY, *, hard_mode: bool = False
) -> list[RivalGame]:
    """How the leaders of each public board on this word list played the answer.

    There is one entry for each author, in rank order, with `golf` first. Boards of the other mode
    (hard or ordinary) are used only if this mode has no entry.
    """
    on_the_list = list(Board.objects.public().in_order().filter(word_list=list_key))
    tops = boards.leaders_of_each(on_the_list, RIVALS_PER_BOARD)
    modes = {entry: board.hard_mode for board, top in tops.items() for entry in top}
    leaders = [entry for entry, mode in modes.items() if mode == hard_mode] or list(modes)
    games = _games_of(leaders, answer)
    return [
        RivalGame(
            name=entry.name,
            author=entry.author_name,
            url=entry.get_absolute_url(),
            rulebook=Rulebook(entry.rulebook),
            is_house=entry.is_house,
            is_optimum=entry.is_optimum,
            guesses=games[entry.pk],
            board=entry.board_id,
            hard_mode=modes[entry],
        )
        for entry in leaders
        if entry.pk in games
    ]


def without_repeats(rivals: list[RivalGame]) -> list[RivalGame]:
    """Drops a bot that is already listed, and a game whose first six guesses already are."""
    kept: list[RivalGame] = []
    # The optimum goes first, so that it is the one kept when another bot plays the same game.
    for rival in sorted(rivals, key=lambda rival: not rival.is_optimum):
        if not any(_repeats(rival, earlier) for earlier in kept):
            kept.append(rival)
    return kept


def _repeats(rival: RivalGame, other: RivalGame) -> bool:
    same_bot = (rival.author, rival.name) == (other.author, other.name)
    return same_bot or rival.guesses[:MAX_ATTEMPTS] == other.guesses[:MAX_ATTEMPTS]


def _games_of(entries: list[Submission], answer: str) -> dict[int, Game]:
    # The key includes each entry's time of judging, so a rejudge changes it and nothing needs to be
    # invalidated.
    verdicts = repr([answer, *((entry.pk, entry.finished_at) for entry in entries)])
    key = f"rivals:{sha256(verdicts.encode()).hexdigest()}"
    games: dict[int, Game] | None = cache.get(key)
    if games is None:
        trees = Report.objects.filter(submission__in=entries).values_list("pk", "tree")
        games = {pk: game for pk, tree in trees if (game := _game_in(tree, answer))}
        cache.set(key, games)
    return games


def _game_in(tree_text: str, answer: str) -> Game | None:
    """One line of a stored tree, without the cost of reading the others."""
    before, found, _ = tree_text.partition(f"{answer}\n")
    return tuple((before.rpartition("\n")[2] + answer).split(",")) if found else None
