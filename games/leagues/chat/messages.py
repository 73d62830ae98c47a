"""What is said. Never the word: the puzzle can still be played in the archive."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime

from django.conf import settings

from games.daily.line import fresh_line
from games.leagues.chat.services import service_at
from games.leagues.months import LeagueMonth, month_in
from games.models import Puzzle
from games.models.leagues import Webhook
from solver.words import LOSS_SCORE, MAX_ATTEMPTS

_LEADERS = 3


def trial_message(webhook: Webhook) -> str:
    name = service_at(webhook.address).as_text(webhook.league.name)
    return f"This is a test. The results of {name} will come here when each day closes."


def day_message(webhook: Webhook, puzzle: Puzzle, now: datetime) -> str:
    service, line = service_at(webhook.address), fresh_line(puzzle)
    month = month_in(webhook.league, puzzle.date, now, through=puzzle.number)
    site, league = map(service.as_text, (settings.SITE_NAME, webhook.league.name))
    average = f" · {line.average:.1f} average" if line.average else ""
    head = [
        f"{site} {puzzle.number:,} in {league}",
        f"Across the site: {line.played:,} played{average}",
    ]
    foot = [_winners(month, service.as_text), _leaders(month, service.as_text), webhook.league_link]
    names: dict[int, list[str]] = defaultdict(list)
    for member in month.members:
        if score := member.scores[-1]:
            names[score].append(service.as_text(member.standing.name))
    shown = max(map(len, names.values()), default=0)
    while True:
        text = "\n".join(filter(None, [*head, *_scores(names, shown), *foot]))
        # Counted as the services may count it, in UTF-16.
        if len(text.encode("utf-16-le")) // 2 <= service.max_characters or not shown:
            return text
        shown -= 1


def _scores(names: dict[int, list[str]], shown: int) -> Iterator[str]:
    if not names:
        yield "Nobody in the league played."
    for score, scorers in sorted(names.items()):
        label = "X" if score == LOSS_SCORE else score
        yield f"{label}/{MAX_ATTEMPTS}: {_some_of(scorers, shown)}"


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
