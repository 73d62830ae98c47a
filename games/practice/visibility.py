"""What a visitor may see of practice: their own games, and the challenges they have a link to."""

from dataclasses import dataclass

from django.db.models import Count, F, QuerySet
from django.utils.translation import gettext as _

from games.daily.visitors import Visitor, owner_of
from games.models import Challenge, PracticeGame, Tally
from sitekit.refusals import AbsentOrPrivate, Forbidden, NotFound
from sitekit.text import printable
from solver.feedback import History


@dataclass(frozen=True)
class Grid:
    """One game of a challenge, as one reader may see it."""

    name: str | None
    is_mine: bool
    score_label: str
    hard_mode: bool
    history: History


def own_games(visitor: Visitor) -> QuerySet[PracticeGame]:
    return PracticeGame.objects.filter(**owner_of(visitor))


def own_game(visitor: Visitor, game_id: int, *, locked: bool = False) -> PracticeGame:
    games = own_games(visitor).select_for_update() if locked else own_games(visitor)
    if game := games.filter(pk=game_id).first():
        return game
    raise AbsentOrPrivate("not_found", _("You have no such practice game."))


def own_finished_game(visitor: Visitor, game_id: int, *, locked: bool = False) -> PracticeGame:
    """The gate before anything that would give the word away."""
    game = own_game(visitor, game_id, locked=locked)
    if not game.is_finished:
        raise Forbidden("not_finished", _("Finish this game first."))
    return game


def tally_of(visitor: Visitor) -> Tally:
    """The visitor's practice scores as an unsaved `Tally`, to reuse its counts and average."""
    counts = dict(own_games(visitor).filter(counts=True).values_list("score").annotate(Count("pk")))
    return Tally(**{name: counts.get(score, 0) for score, name in enumerate(Tally.COLUMNS, 1)})


def challenge_at(code: str) -> Challenge:
    if challenge := Challenge.objects.filter(code=printable(code)).first():
        return challenge
    raise NotFound(
        "not_found", _("This challenge does not exist, or no longer. Ask for a new link.")
    )


def game_in(challenge: Challenge, visitor: Visitor) -> PracticeGame | None:
    return own_games(visitor).filter(challenge=challenge).first()


def rivals_in(challenge: Challenge, mine: PracticeGame | None) -> QuerySet[PracticeGame]:
    """Everyone else who has made a guess, in the order of finishing: the challenger leads."""
    games = challenge.games.exclude(guesses="").select_related("user")
    others = games.exclude(pk=mine.pk) if mine else games
    return others.order_by(F("finished_at").asc(nulls_last=True), "pk")


def grid_of(game: PracticeGame, mine: PracticeGame | None) -> Grid:
    """Colours alone, until the reader's own game is over."""
    shows_letters = mine is not None and mine.is_finished
    return Grid(
        name=game.user.username if game.user else None,
        is_mine=game == mine,
        score_label=game.score_label,
        hard_mode=game.hard_mode,
        history=[(word if shows_letters else "", colours) for word, colours in game.history],
    )
