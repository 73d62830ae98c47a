"""What is said. Never the word: the puzzle can still be played in the archive."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime

from games.leagues.chat.services import service_at
from games.leagues.months import LeagueMonth, month_in
from games.leagues.outside.following import game_followed_by
from games.leagues.scores import shown_score
from games.leagues.sources import scores_of
from games.models import Puzzle
from games.models.leagues import Webhook

_LEADERS = 3


def trial_message(webhook: Webhook) -> str:
    name = service_at(webhook.address).as_text(webhook.league.name)
    return f"This is a test. The results of {name} will come here when each day closes."


def day_message(webhook: Webhook, puzzle: Puzzle, now: datetime) -> str:
    """For the day of this site's puzzle, whichever game the league plays."""
    service, source = service_at(webhook.address), scores_of(webhook.league, now)
    number = source.number_on(puzzle.date)
    line, month = source.line(number), month_in(webhook.league, puzzle.date, now, through=number)
    game, league = map(service.as_text, (source.game_name, webhook.league.name))
    average = f" · {line.average:.1f} average" if line.average else ""
    names: dict[int, list[str]] = defaultdict(list)
    for member in month.members:
        if member.scores and (score := member.scores[-1]):
            names[score].append(service.as_text(member.standing.name))
    head = [f"{game} {number:,} in {league}"]
    foot = [_winners(month, service.as_text), _leaders(month, service.as_text), webhook.league_link]
    if game_followed_by(webhook.league):
        head.append(f"{line.played:,} played{average}" if names else "Nobody has pasted a result.")
        foot.insert(-1, "A result that is pasted later still counts.")
    else:
        head.append(f"Across the site: {line.played:,} played{average}")
        head.append("" if names else "Nobody in the league played.")
    shown = max(map(len, names.values()), default=0)
    while True:
        text = "\n".join(filter(None, [*head, *_scores(names, shown), *foot]))
        # Counted as the services may count it, in UTF-16.
        if len(text.encode("utf-16-le")) // 2 <= service.max_characters or not shown:
            return text
        shown -= 1


def _scores(names: dict[int, list[str]], shown: int) -> Iterator[str]:
    for score, scorers in sorted(names.items()):
        yield f"{shown_score(score)}: {_some_of(scorers, shown)}"


def _some_of(names: list[str], shown: int) -> str:
    rest = f" and {len(names) - shown} more" if len(names) > shown else ""
    return ", ".join(names[:shown]) + rest


def _winners(month: LeagueMonth, as_text: Callable[[str], str]) -> str:
    names = [as_text(row.name) for row in month.winners]
    return f"{month.first:%B} is won by {_some_of(names, _LEADERS)}!" if names else ""


def _leaders(month: LeagueMonth, as_text: Callable[[str], str]) -> str:
    played = [member.standing for member in month.members if member.standing.totals.games]
    ranked = [row for row in played if row.rank]
    leaders = ", ".join(
        f"{as_text(row.name)} {row.totals.average:.2f}" for row in (ranked or played)[:_LEADERS]
    )
    if ranked:
        title = f"{month.first:%B}'s leaders"
    elif month.is_closed:
        title = f"{month.first:%B} ended with nobody ranked"
    else:
        title = f"{month.first:%B} so far, with nobody ranked yet"
    return f"{title}: {leaders}" if leaders else ""
