"""A league's leaderboard, whichever game it plays."""

from games.leaderboard import Leaderboard, Period, Sort, Standing
from games.leaderboard.boards import ranked_by
from games.leagues.scores import Scores


def board_of(source: Scores, period: Period, sort: Sort) -> Leaderboard:
    return ranked_by(source.standings(period), period, sort)


def board_with_everyone(source: Scores, period: Period, sort: Sort) -> list[Standing]:
    """The ranked, then the unranked, then those who have not played."""
    board = board_of(source, period, sort)
    played = board.ranked + board.unranked
    played_ids = {row.user_id for row in played}
    return played + [row for row in source.everyone() if row.user_id not in played_ids]
