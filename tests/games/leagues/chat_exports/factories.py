from games.leagues.membership import create_league
from games.models import OutsideGame
from tests.games.leagues.chat_exports.chats import DAY_OF_ZERO


def wordle_league(owner):
    league = create_league(owner, "Family")
    OutsideGame.objects.create(league=league, name="Wordle", day_of_zero=DAY_OF_ZERO)
    return league
