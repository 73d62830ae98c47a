"""What is said. Never the word: the puzzle can still be played in the archive."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import datetime

from django.utils import dateformat, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.line import Line
from games.leagues.chat.services import service_at
from games.leagues.language import language_of
from games.leagues.months import LeagueMonth, month_in
from games.leagues.outside.following import game_followed_by
from games.leagues.scores import shown_name, shown_score
from games.leagues.sources import scores_of
from games.models import Puzzle
from games.models.leagues import Webhook
from sitekit import wording
from sitekit.wording import fill, isolate

_LEADERS = 3


def trial_message(webhook: Webhook) -> str:
    with translation.override(language_of(webhook.league)):
        message = _("This is a test. The results of {league} will come here when each day closes.")
        return _directed(message.format(league=_name_writer(webhook)(webhook.league.name)))


def day_message(webhook: Webhook, puzzle: Puzzle, now: datetime) -> str:
    """For the day of this site's puzzle, whichever game the league plays."""
    with translation.override(language_of(webhook.league)):
        return _digest(webhook, puzzle, now)


def _digest(webhook: Webhook, puzzle: Puzzle, now: datetime) -> str:
    as_text, source = _name_writer(webhook), scores_of(webhook.league, now)
    number = source.number_on(puzzle.date)
    line, month = source.line(number), month_in(webhook.league, puzzle.date, now, through=number)
    game, league = map(as_text, (source.game_name, webhook.league.name))
    names: dict[int, list[str]] = defaultdict(list)
    for member in month.members:
        if member.scores and (score := member.scores[-1]):
            names[score].append(as_text(member.standing.name))
    title = _("{game} {number} in {league}")
    head = [title.format(game=game, number=wording.number(number), league=league)]
    foot = [_winners(month, as_text), _leaders(month, as_text)]
    if game_followed_by(webhook.league):
        head.append(_leagues_line(line) if names else _("Nobody has pasted a result."))
        foot.append(_("A result that is pasted later still counts."))
    else:
        head.append(_sites_line(line))
        head.append("" if names else _("Nobody in the league played."))
    limit = service_at(webhook.address).max_characters
    shown = max(map(len, names.values()), default=0)
    while True:
        lines = map(_directed, filter(None, [*head, *_scores(names, shown), *foot]))
        text = "\n".join(filter(None, [*lines, webhook.league_link]))
        # Counted as the services may count it, in UTF-16.
        if len(text.encode("utf-16-le")) // 2 <= limit or not shown:
            return text
        shown -= 1


def _name_writer(webhook: Webhook) -> Callable[[str], str]:
    """Isolates last, since escaping drops the marks.

    Its names go into messages by `format`. `fill` would isolate a whole list of them, which would
    then run from the left.
    """
    service = service_at(webhook.address)
    return lambda name: isolate(service.as_text(name))


def _directed(line: str) -> str:
    """A chat lays each line out by its first letter, which may be a name's or the X of X/6."""
    if translation.get_language_bidi():
        return f"\N{RIGHT-TO-LEFT MARK}{line}"
    return f"\N{LEFT-TO-RIGHT MARK}{line}" if wording.RIGHT_TO_LEFT_WORD.search(line) else line


def _leagues_line(line: Line) -> str:
    message = ngettext(
        "{count:,} played · {average:.1f} average",
        "{count:,} played · {average:.1f} average",
        line.played,
    )
    return fill(message, count=line.played, average=line.average)


def _sites_line(line: Line) -> str:
    if line.average:
        message = ngettext(
            "Across the site: {count:,} played · {average:.1f} average",
            "Across the site: {count:,} played · {average:.1f} average",
            line.played,
        )
    else:
        message = ngettext(
            "Across the site: {count:,} played", "Across the site: {count:,} played", line.played
        )
    return fill(message, count=line.played, average=line.average)


def _scores(names: dict[int, list[str]], shown: int) -> Iterator[str]:
    for score, scorers in sorted(names.items()):
        yield f"{isolate(shown_score(score))}: {_some_of(scorers, shown)}"


def _some_of(names: list[str], shown: int) -> str:
    listed, rest = ", ".join(names[:shown]), len(names) - shown
    if rest <= 0:
        return listed
    message = ngettext("{names} and {count} more", "{names} and {count} more", rest)
    return message.format(names=listed, count=rest)


def _winners(month: LeagueMonth, as_text: Callable[[str], str]) -> str:
    if not (names := [as_text(shown_name(row)) for row in month.winners]):
        return ""
    message = ngettext("{month} is won by {names}!", "{month} is won by {names}!", len(names))
    return message.format(month=_name_of(month), names=_some_of(names, _LEADERS))


def _leaders(month: LeagueMonth, as_text: Callable[[str], str]) -> str:
    played = [member.standing for member in month.members if member.standing.totals.games]
    ranked = [row for row in played if row.rank]
    leaders = ", ".join(
        f"{as_text(row.name)} {wording.number(row.totals.average or 0, '.2f')}"
        for row in (ranked or played)[:_LEADERS]
    )
    if ranked:
        message = _("{month}'s leaders: {leaders}")
    elif month.is_closed:
        message = _("{month} ended with nobody ranked: {leaders}")
    else:
        message = _("{month} so far, with nobody ranked yet: {leaders}")
    return message.format(month=_name_of(month), leaders=leaders) if leaders else ""


def _name_of(month: LeagueMonth) -> str:
    return dateformat.format(month.first, "F")
