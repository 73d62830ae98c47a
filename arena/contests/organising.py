"""What an organiser does. Pages, the API and the admin all call these."""

from collections.abc import Iterable
from datetime import datetime

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction

from arena.contests.editing import set_starter
from arena.contests.words import Lists, checked_lists, draw_lists, store_with_words
from arena.entries.submissions import plain_name
from arena.house.entering import enter_the_programs
from arena.judge import Kind, Runtime
from arena.models.contests import (
    MAX_CONTEST_NAME_LENGTH,
    Contest,
    Member,
    Repeat,
    Series,
    Stage,
    new_invite_code,
)
from arena.queue.limits import configured_limits
from sitekit.locks import lock
from sitekit.refusals import Conflict, Forbidden, Refusal
from solver.wordlist import WordList
from wordlists.models import StoredList

# Near the calendar's end, a time cannot be shown in every zone.
_LAST_YEAR = 2999
_UNITS = {"cpu_seconds": "CPU seconds", "max_program_bytes": "bytes", "max_fuel": "fuel"}
HOUSE_CONTEST_STAYS = (
    "The site's own contest cannot be deleted, since a start would make it again. "
    "End its repeating instead."
)


def make_contest(
    organiser: User,
    draft: Contest,
    now: datetime,
    own_lists: Lists | None = None,
    *,
    time_zone: str = "",
    starter: str = "",
) -> Contest:
    """Checks and stores the unsaved contest `draft`.

    Without `own_lists`, the practice and sealed lists are drawn from `draft.word_list`, with
    `draft.size` answers each. Later rounds' deadlines keep to the clock of `time_zone`.
    """
    check_may_organise(organiser)
    draft.organiser = organiser
    draft.name = plain_name(draft.name, MAX_CONTEST_NAME_LENGTH, "contest")
    check_deadline(draft, draft.closes_at, now)
    _check_limits(draft)
    if own_lists and draft.repeat:
        raise Refusal("invalid_repeat", "Only a contest on drawn lists can repeat.")
    words = _words_for(draft, own_lists)
    with transaction.atomic():
        _check_room_for_another(organiser)
        draft.series = draft.new_series(time_zone=time_zone)
        contest = _store_round(draft, words, now)
        set_starter(contest, starter)
    return contest


def check_may_organise(user: User) -> None:
    if not user.has_perm("arena.add_contest"):
        raise Forbidden(
            "not_an_organiser", "An admin must first give you permission to add contests."
        )


def highest_limits(runtimes: Iterable[Runtime]) -> dict[str, float]:
    """The most that each of a contest's limits may be, which is the site's own."""
    site = configured_limits()
    return {
        "cpu_seconds": site.cpu_seconds,
        "max_program_bytes": max(site.max_bytes(Kind.PROGRAM, runtime) for runtime in runtimes),
        "max_fuel": site.max_fuel,
    }


def open_round(draft: Contest, now: datetime, own_lists: Lists | None = None) -> Contest:
    return _store_round(draft, _words_for(draft, own_lists), now)


def _words_for(draft: Contest, own_lists: Lists | None) -> tuple[WordList, WordList]:
    draft.drawn = own_lists is None
    return checked_lists(draft, own_lists or draw_lists(draft.word_list, draft.size))


@transaction.atomic
def _store_round(draft: Contest, words: tuple[WordList, WordList], now: datetime) -> Contest:
    store_with_words(draft, *words)
    enter_the_programs(draft.practice_board, now)
    return draft


@transaction.atomic
def move_deadline(contest: Contest, closes_at: datetime, now: datetime) -> None:
    """A deadline equal to `now` closes the contest at once, and ends members' later deadlines."""
    lock(contest)
    if not (closes_at == now and contest.waits_for_a_member(now)):
        _check_not_closed(contest, now, "its deadline cannot move")
    if closes_at == now:
        contest.opens_at = min(contest.opens_at, now)
        contest.closes_at = min(contest.closes_at, now)
        contest.members.with_time_after(now).update(deadline=now)
    else:
        check_deadline(contest, closes_at, now)
        contest.closes_at = closes_at
    contest.save(update_fields=["opens_at", "closes_at"])


@transaction.atomic
def stop_repeating(contest: Contest) -> Contest:
    """Returns the round that is now the last."""
    lock(contest.series)
    last = contest.series.latest_round
    last.repeat = Repeat.NEVER
    last.save(update_fields=["repeat"])
    return last


@transaction.atomic
def renew_invitation(contest: Contest) -> None:
    lock(contest.series)
    contest.invite_code = new_invite_code()
    contest.series.rounds.update(invite_code=contest.invite_code)


@transaction.atomic
def remove_member(member: Member) -> None:
    lock(member.contest)
    if member.contest.unsealed_at:
        raise Conflict("contest_closed", "The contest has closed, so its members stay as they are.")
    Member.objects.filter(pk=member.pk).update(removed=True)


def check_may_delete(user: User, contest: Contest) -> None:
    """An admin who may change contests stands in for their organisers in all but this."""
    if contest.by_the_house:
        raise Conflict("house_contest", HOUSE_CONTEST_STAYS)
    if contest.organiser_id != user.pk and not user.has_perm("arena.delete_contest"):
        raise Forbidden("not_its_organiser", "You need the permission to delete contests.")


@transaction.atomic
def delete_every_round(contest: Contest) -> None:
    lock(contest.series)
    for each in contest.series.rounds.order_by("-round_number"):
        delete_contest(each)


@transaction.atomic
def delete_contest(contest: Contest) -> None:
    """Its boards, submissions and lists go with it. The roster goes with a series' only round."""
    if contest.by_the_house:
        raise Conflict("house_contest", HOUSE_CONTEST_STAYS)
    lock(series := contest.series)
    lock(contest)
    keys = list(contest.boards.values_list("word_list", flat=True))
    contest.delete()
    Series.objects.filter(pk=series.pk, rounds=None).delete()
    StoredList.with_unlisted.filter(pk__in=keys).delete()


def _check_room_for_another(organiser: User) -> None:
    # Lock the account, or simultaneous requests could all pass the limit.
    lock(User(pk=organiser.pk))
    most = settings.ARENA_MAX_OPEN_CONTESTS
    if Contest.objects.filter(organiser=organiser, unsealed_at=None).count() >= most:
        message = f"You already run {most} contests, which is the most. Close or delete one first."
        raise Conflict("too_many_contests", message)


def _check_not_closed(contest: Contest, now: datetime, consequence: str) -> None:
    if contest.stage(now) in (Stage.JUDGING, Stage.FINAL):
        raise Conflict("contest_closed", f"The contest has closed, so {consequence}.")


def check_deadline(contest: Contest, closes_at: datetime, now: datetime) -> None:
    if closes_at <= now:
        raise Refusal("invalid_deadline", "The closing time has passed. Choose a later one.")
    if closes_at.year > _LAST_YEAR:
        raise Refusal("invalid_deadline", f"A contest must close by the year {_LAST_YEAR}.")
    if closes_at <= contest.opens_at:
        raise Refusal("invalid_deadline", "The contest must open before it closes.")


def _check_limits(contest: Contest) -> None:
    runtimes = contest.allowed_runtimes
    if contest.max_fuel is not None and Runtime.WASM not in runtimes:
        raise Refusal(
            "invalid_limit", "Only WebAssembly spends fuel. Allow it, or set no limit in fuel."
        )
    for field, most in highest_limits(runtimes).items():
        given, unit = getattr(contest, field), _UNITS[field]
        if given is not None and not 1 <= given <= most:
            raise Refusal(
                "invalid_limit", f"On this site a program may have 1 to {most:,.0f} {unit}."
            )
