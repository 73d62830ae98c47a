"""The others' play beside one game's review. It reads a few rows a move, whatever the crowd."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.models import CrowdDay, CrowdPosition, Game
from solver.review import ChoiceAndLuck, Review

MIN_OTHERS = 5
MAX_COMMON_GUESSES = 3


@dataclass(frozen=True)
class CommonGuess:
    guess: str
    players: int
    share: float
    choice: float


@dataclass(frozen=True)
class Others:
    """How many they are, and their mean choice and luck."""

    players: int
    choice: float
    luck: float


@dataclass(frozen=True)
class OthersMove(Others):
    guesses: Sequence[CommonGuess]


@dataclass(frozen=True)
class Crowd:
    """Each part is None where too few others were there."""

    day: Others | None
    moves: Sequence[OthersMove | None]


def crowd_beside(game: Game, review: Review, blocked: Collection[str]) -> Crowd:
    moves: list[OthersMove | None] = [None] * len(review.moves)
    # Games enter the tree in alphabetical order, so until it has once been complete it is not a
    # fair sample.
    day = CrowdDay.objects.filter(pk=game.puzzle_id, played_seen__isnull=False).first()
    if day is None:
        return Crowd(None, moves)
    # 1 if this game is in the tree, and so must be subtracted from every figure. Otherwise 0.
    mine = day.entered.filter(pk=game.pk).count()
    paths = [",".join(game.words[:turns]) for turns in range(len(game.words) + 1)]
    positions = {row.guesses: row for row in day.positions.filter(guesses__in=paths)}
    measurer = ChoiceAndLuck(review.answer, review.words)
    for turns, move in enumerate(review.moves):
        here = positions.get(paths[turns])
        if here is None or (players := here.games - mine) < MIN_OTHERS:
            break
        guesses = [
            CommonGuess(
                guess,
                count,
                count / players,
                measurer.figures([*game.words[:turns], guess], hard_mode=review.hard_mode)[-1][0],
            )
            for guess, count in _commonest(here, move.played.guess, mine, blocked)
        ]
        choice, luck = here.choice - mine * move.choice, here.luck - mine * move.luck
        moves[turns] = OthersMove(players, choice / players, luck / players, guesses)
    if not (first := moves[0]):
        return Crowd(None, moves)
    choice, luck = day.choice - mine * review.choice, day.luck - mine * review.luck
    return Crowd(Others(first.players, choice / first.players, luck / first.players), moves)


def _commonest(
    here: CrowdPosition, played: str, mine: int, blocked: Collection[str]
) -> list[tuple[str, int]]:
    following = CrowdPosition.objects.filter(day=here.day_id, earlier=here.guesses)
    # Fetch extra rows for those that may be dropped: the blocked words, this player's guess, and
    # the opening position, whose `earlier` is itself.
    most = following.order_by("-games", "guesses")[: MAX_COMMON_GUESSES + len(blocked) + 2]
    counts = {
        path.rpartition(",")[2]: games for path, games in most.values_list("guesses", "games")
    }
    counts[played] = counts.get(played, 0) - mine
    shown = [pair for pair in counts.items() if pair[0] and pair[0] not in blocked and pair[1] > 0]
    return sorted(shown, key=lambda pair: (-pair[1], pair[0]))[:MAX_COMMON_GUESSES]
