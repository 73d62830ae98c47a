"""A player's average choice and luck."""

from dataclasses import dataclass

from django.db.models import Avg, Count
from django.utils.translation import gettext as _

from games.models import Game, GameQuerySet, Player
from games.review.reviews import review_of
from games.review.sums import Term, sum_of

# Limits how long a player with many unreviewed games waits. Each visit reviews the next ones.
MAX_REVIEWS_PER_VISIT = 12


@dataclass(frozen=True)
class ReviewAverages:
    """The three figures add up to the average score of those games."""

    games: int
    bot_mean: float
    choice: float
    luck: float
    games_waiting: int

    @property
    def terms(self) -> list[Term]:
        score = self.bot_mean + self.choice + self.luck
        return sum_of(self.bot_mean, {_("Choice"): self.choice, _("Luck"): self.luck}, score)


def review_averages(player: Player | None) -> ReviewAverages | None:
    """Over the games that count in the player's average, losses included."""
    if player is None:
        return None
    games = Game.objects.counted().filter(player=player.pk)
    waiting = _fill_in(games)
    means = games.filter(choice__isnull=False).aggregate(
        games=Count("pk"), score=Avg("score"), choice=Avg("choice"), luck=Avg("luck")
    )
    if not means["games"]:
        return None
    bot_mean = means["score"] - means["choice"] - means["luck"]
    return ReviewAverages(means["games"], bot_mean, means["choice"], means["luck"], waiting)


def _fill_in(games: GameQuerySet) -> int:
    """Review the latest games that have no figures yet, and return how many still have none."""
    missing = games.filter(choice__isnull=True).select_related("puzzle").order_by("-puzzle_id")
    due = [game for game in missing if game.puzzle.has_a_review]
    for game in due[:MAX_REVIEWS_PER_VISIT]:
        review = review_of(game)
        figures = {"choice": float(review.choice), "luck": float(review.luck)}
        Game.objects.filter(pk=game.pk).update(**figures)
    return len(due[MAX_REVIEWS_PER_VISIT:])
