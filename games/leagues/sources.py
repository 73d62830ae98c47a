"""Where a league's scores come from."""

from datetime import datetime

from games.leagues.outside.following import game_followed_by
from games.leagues.outside.outside_scores import OutsideScores
from games.leagues.scores import Scores
from games.leagues.site_scores import SiteScores
from games.models import League


def scores_of(league: League, now: datetime) -> Scores:
    game = game_followed_by(league)
    return OutsideScores(game, now) if game else SiteScores(league, now)
