"""A member's own results, from the share text that they paste."""

from dataclasses import dataclass, field
from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily import days
from games.leagues.membership import members_of, require_owner
from games.leagues.outside.senders import shown_senders
from games.leagues.outside.setting_aside import set_aside
from games.leagues.outside.share_texts import Found, Unclear, results_in, two_scores
from games.leagues.scores import shown_score
from games.models import League, OutsideGame, OutsideResult, Sender
from sitekit.locks import lock
from sitekit.refusals import NotFound, Refusal, TooLarge
from sitekit.wording import fill, isolate

MAX_PASTE_CHARACTERS = 20_000


@dataclass
class Paste:
    """What came of one, or of reading it."""

    added: list[Found] = field(default_factory=list)
    repeated: list[Found] = field(default_factory=list)
    unclear: list[str] = field(default_factory=list)  # A sentence for each.


def read_paste(text: str, game: OutsideGame, now: datetime) -> Paste:
    """What the text would add for someone who has no results yet."""
    if len(text) > MAX_PASTE_CHARACTERS:
        message = ngettext(
            "That is over {count:,} character. Paste only your share text.",
            "That is over {count:,} characters. Paste only your share text.",
            MAX_PASTE_CHARACTERS,
        )
        raise TooLarge("too_large", fill(message, count=MAX_PASTE_CHARACTERS))
    paste, by_number = Paste(), dict[int, list[Found]]()
    for each in results_in(text, game, days.today(now)):
        if isinstance(each, Unclear):
            paste.unclear.append(each.message)
        else:
            by_number.setdefault(each.number, []).append(each)
    for number, found in by_number.items():
        if len(scores := sorted({each.score for each in found})) > 1:
            paste.unclear.append(two_scores(number, scores[0], scores[1]).message)
        else:
            fullest, *repeats = sorted(found, key=lambda each: not each.colours)
            paste.added.append(fullest)
            paste.repeated += repeats
    return paste


def paste_results(game: OutsideGame, member: User, text: str, now: datetime) -> Paste:
    """A day's first score stands until it is removed."""
    paste = read_paste(text, game, now)
    if not paste.added and not paste.unclear:
        example = f"{game.name} {game.number_on(days.today(now)):,} {shown_score(4)}"
        message = _("That has no {game} result. One has a line such as “{example}”.")
        raise Refusal("no_result", fill(message, game=isolate(game), example=isolate(example)))
    if paste.added:
        _store(paste, game.league, member)
    return paste


@transaction.atomic
def _store(paste: Paste, league: League, member: User) -> None:
    lock(league)
    if not members_of(league).contains(member):
        raise NotFound("not_found", _("You are no longer in that league."))
    sender, _is_new = Sender.objects.get_or_create(league=league, user=member)
    read, paste.added = paste.added, []
    stored = sender.results.filter(number__in=[found.number for found in read])
    by_number = {result.number: result for result in stored}
    for found in read:
        if not (result := by_number.get(found.number)):
            paste.added.append(found)
        elif result.score != found.score:
            message = _(
                "You already have {old} for puzzle {number:,}. "
                "To count {new}, remove that result first."
            )
            old, new = shown_score(result.score), shown_score(found.score)
            paste.unclear.append(fill(message, old=old, number=found.number, new=new))
        else:
            paste.repeated.append(found)
            _confirm(result, found)
    OutsideResult.objects.bulk_create(
        OutsideResult(
            sender=sender,
            number=found.number,
            score=found.score,
            hard_mode=found.hard_mode,
            colours=found.colours,
        )
        for found in paste.added
    )


def _confirm(result: OutsideResult, pasted: Found) -> None:
    """The same score again may bring its grid, and makes a chat's result the member's own."""
    if result.chat_import_id:
        set_aside([result])
    result.chat_import, result.colours = None, result.colours or pasted.colours
    result.save(update_fields=["chat_import", "colours"])


@transaction.atomic
def remove_result(league: League, user_id: int, number: int, by: User) -> bool:
    """One's own, or for the owner anyone's. False if there was none."""
    lock(league)
    if user_id != by.pk:
        require_owner(league, by)
    senders = shown_senders(league, [user_id])
    count, _by_model = OutsideResult.objects.filter(sender__in=senders, number=number).delete()
    return count > 0
