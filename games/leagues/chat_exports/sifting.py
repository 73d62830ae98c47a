"""Takes the results out of a chat's messages, and lets everything else go. Uses no database."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from django.utils.translation import ngettext

from games.leagues.chat_exports.limits import MAX_RESULTS, giving_way
from games.leagues.chat_exports.messages import Author, Message
from games.leagues.outside.share_texts import Found, Unclear, results_in, two_scores
from games.leagues.scores import shown_score
from games.models import OutsideGame
from sitekit.refusals import TooLarge
from sitekit.wording import fill


@dataclass
class Sifted:
    """People are given by their `Author.key`."""

    names: dict[str, str] = field(default_factory=dict)
    results: list[tuple[str, Found]] = field(default_factory=list)
    unclear: list[tuple[str | None, Unclear]] = field(default_factory=list)
    repeated: int = 0


def sift(messages: Iterable[Message], game: OutsideGame, today: date) -> Sifted:
    sifted = Sifted()
    days: dict[tuple[str, int], list[Found]] = {}
    seen = 0
    for message in giving_way(messages):
        for result in _results_of(message, game, today):
            if (seen := seen + 1) > MAX_RESULTS:
                text = ngettext(
                    "The export has over {count:,} results. Upload a few years at a time.",
                    "The export has over {count:,} results. Upload a few years at a time.",
                    MAX_RESULTS,
                )
                raise TooLarge("too_many_results", fill(text, count=MAX_RESULTS))
            _note(message.author, result, sifted, days)
    for (key, _), posted in giving_way(days.items()):
        _settle_day(key, posted, sifted)
    return sifted


def _results_of(message: Message, game: OutsideGame, today: date) -> list[Found | Unclear]:
    own = results_in(message.text, game, today)
    passed_on = results_in(message.passed_on, game, today)
    return own + [_in_doubt(result, "passed_on") for result in passed_on]


def _in_doubt(result: Found | Unclear, code: str) -> Unclear:
    if isinstance(result, Unclear):
        return result
    return Unclear(result.number, code, {"score": shown_score(result.score)})


def _note(
    author: Author | None,
    result: Found | Unclear,
    sifted: Sifted,
    days: dict[tuple[str, int], list[Found]],
) -> None:
    if author is None:
        sifted.unclear.append((None, _in_doubt(result, "no_sender")))
        return
    sifted.names[author.key] = author.name
    if isinstance(result, Unclear):
        sifted.unclear.append((author.key, result))
    else:
        days.setdefault((author.key, result.number), []).append(result)


def _settle_day(key: str, posted: list[Found], sifted: Sifted) -> None:
    """Of two scores neither is taken: one may be a second try, or a namesake's."""
    first, *others = dict.fromkeys(result.score for result in posted)
    sifted.repeated += len(posted) - 1 - len(others)
    if others:
        sifted.unclear += [(key, two_scores(posted[0].number, first, other)) for other in others]
    else:
        sifted.results.append((key, next((each for each in posted if each.colours), posted[0])))
