"""What a league's members may see of each other's games."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from games.leagues.membership import members_of
from games.models import Game, League, Player, Puzzle
from sitekit.wording import fill
from solver.feedback import History
from solver.wordlist import ORIGINAL, WordList
from solver.words import LOSS_SCORE


@dataclass(frozen=True)
class MemberGrid:
    name: str
    score_label: str
    hard_mode: bool
    history: History
    words: WordList = ORIGINAL
    note: str = ""  # Why the leaderboards do not show this score.
    user_id: int = 0  # A guest may have a member's name.


def member_grids(
    league: League, puzzle: Puzzle, viewer: User, among: list[int] | None = None
) -> list[MemberGrid]:
    """The members' games, best first. Letters are left out until the viewer has finished."""
    show_letters = puzzle.games.filter(player__user=viewer, score__isnull=False).exists()
    members = members_of(league) if among is None else members_of(league).filter(pk__in=among)
    players = list(Player.objects.filter(user__in=members).values_list("pk", flat=True))
    games = (
        Game.objects.included()
        .filter(puzzle=puzzle, player__in=players)
        .select_related("puzzle", "player__user")
    )
    return [
        MemberGrid(
            name=str(game.player),
            score_label=game.score_label,
            hard_mode=game.hard_mode,
            history=[(word if show_letters else "", colours) for word, colours in game.history],
            words=puzzle.words,
            note=_why_not_ranked(game),
            user_id=game.player.user_id or 0,
        )
        for game in sorted(games, key=lambda game: (game.score or LOSS_SCORE + 1, game.pk))
    ]


def _why_not_ranked(game: Game) -> str:
    if not game.ranked:
        if game.archive:
            return _("Not ranked: played in the archive.")
        return _("Not ranked: begun signed out.")
    if game.forfeited:
        note = _("Finished signed out, so it counts as {score}.") if game.is_finished else ""
    else:
        note = _("Finished late, so it counts as {score}.") if game.archive else ""
    return fill(note, score=LOSS_SCORE)
