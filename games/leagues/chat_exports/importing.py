"""Stores an export's results, and takes them out again.

One transaction would hold SQLite's write lock for seconds, so the work is done in short batches.
An import is marked until its last batch. One that fails, or whose process dies, is undone.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from threading import BoundedSemaphore
from typing import TypeVar

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.debug import sensitive_variables

from games.daily.days import today
from games.leagues.chat_exports.formats import messages_in
from games.leagues.chat_exports.names import digest_of, guest_name
from games.leagues.chat_exports.sifting import Sifted, sift
from games.leagues.language import language_of
from games.leagues.membership import MAX_MEMBERS, lock_as_owner, require_owner
from games.leagues.outside.following import game_taking_results
from games.leagues.outside.setting_aside import set_aside
from games.leagues.outside.share_texts import Found, Unclear, two_scores
from games.models import (
    ChatImport,
    ChatName,
    League,
    OutsideResult,
    Sender,
    UnclearResult,
)
from sitekit.locks import lock
from sitekit.refusals import Conflict, NotFound, Refusal, Unavailable
from sitekit.wording import fill

Row = TypeVar("Row")

MAX_GUESTS = MAX_MEMBERS
MAX_UNCLEAR_KEPT = 1000
ABANDONED_AFTER = timedelta(minutes=2)
ROWS_IN_A_BATCH = 150
_PEOPLE_IN_A_BATCH = 20
# Each import has one of the process's few threads, and guesses need the rest.
_imports_at_once = BoundedSemaphore(2)


@sensitive_variables()
def import_chat(league: League, by: User, content: bytes, now: datetime) -> ChatImport:
    """A view that calls this sets `large_upload = uploads.ExportUpload()`, to take a large file."""
    require_owner(league, by)
    game = game_taking_results(league)
    with _a_thread_to_spare():
        sifted = sift(messages_in(content), game, today(now))
        clear_abandoned_imports(timezone.now())
        with transaction.atomic():
            _lock_when_idle(league, by)
            chat_import = league.chat_imports.create(created_at=now, worked_on_at=timezone.now())
        try:
            _store(sifted, chat_import)
        except Exception:
            _remove(chat_import)
            raise
    return chat_import


def undo_import(chat_import: ChatImport, by: User) -> None:
    clear_abandoned_imports(timezone.now())
    with transaction.atomic():
        _lock_when_idle(chat_import.league, by)
        _keep_claim(chat_import, worked_on_at__isnull=True)
    _remove(chat_import)


def clear_abandoned_imports(now: datetime) -> None:
    """Undoes each import whose process died part of the way through it, or through its undoing."""
    for chat_import in ChatImport.objects.filter(worked_on_at__lt=now - ABANDONED_AFTER):
        _remove(chat_import)


@contextmanager
def _a_thread_to_spare() -> Iterator[None]:
    if not _imports_at_once.acquire(blocking=False):
        raise Unavailable("busy", _("The site is reading other chats. Try again in a minute."))
    try:
        yield
    finally:
        _imports_at_once.release()


def _lock_when_idle(league: League, by: User) -> None:
    lock_as_owner(league, by)
    if league.chat_imports.filter(worked_on_at__isnull=False).exists():
        message = _(
            "Another import of this league is being added or undone. Try again in a minute."
        )
        raise Conflict("import_under_way", message)


def _keep_claim(chat_import: ChatImport, **expected: object) -> None:
    row = ChatImport.objects.filter(pk=chat_import.pk, **expected)
    if not row.update(worked_on_at=timezone.now()):
        raise Conflict("import_undone", _("That import has been undone."))


@contextmanager
def _batch(chat_import: ChatImport) -> Iterator[None]:
    started = time.perf_counter()
    with transaction.atomic():
        lock(chat_import.league)
        _keep_claim(chat_import)
        yield
    # SQLite has no queue: a waiting writer gets in only if the lock is free when it looks again.
    time.sleep(min(time.perf_counter() - started, 0.05))


def _in_batches(rows: Sequence[Row], size: int = ROWS_IN_A_BATCH) -> Iterator[Sequence[Row]]:
    return (rows[start : start + size] for start in range(0, len(rows), size))


def _store(sifted: Sifted, chat_import: ChatImport) -> None:
    league = chat_import.league
    if len(sifted.names) > MAX_GUESTS:
        raise _too_many_guests()
    digests = {key: digest_of(league, key) for key in sifted.names}
    for keys in _in_batches(list(digests), _PEOPLE_IN_A_BATCH):
        with _batch(chat_import):
            _add_guests(league, {digests[key]: sifted.names[key] for key in keys})

    chat_import.repeated = sifted.repeated
    unclear = sifted.unclear
    # In this order a batch has few senders and a short run of numbers, and so reads few rows.
    for results in _in_batches(sorted(sifted.results, key=lambda pair: (pair[0], pair[1].number))):
        with _batch(chat_import):
            unclear += _add_results(results, digests, chat_import)
    for lines in _in_batches(unclear[:MAX_UNCLEAR_KEPT]):
        with _batch(chat_import):
            _add_to_report(lines, digests, chat_import)

    with _batch(chat_import):
        chat_import.unclear_count, chat_import.worked_on_at = len(unclear), None
        chat_import.save(force_update=True)


def _add_guests(league: League, names: dict[str, str]) -> None:
    """`names` has what the chat calls each digest."""
    known = set(ChatName.objects.filter(digest__in=names).values_list("digest", flat=True))
    guests = league.senders.exclude(guest_name="").values_list("guest_name", flat=True)
    if len(guests) + len(names) - len(known) > MAX_GUESTS:
        raise _too_many_guests()
    taken = {name.casefold() for name in guests}
    language = language_of(league)
    for digest, name in names.items():
        if digest not in known:
            # A name that we make up is stored, and so is in the league's language.
            with translation.override(language):
                guest = league.senders.create(guest_name=guest_name(name, taken))
            guest.chat_names.create(digest=digest)
            taken.add(guest.guest_name.casefold())


def _chat_names(keys: set[str], digests: dict[str, str]) -> dict[str, ChatName]:
    """Read for each batch, since the owner may merge or remove a guest between two."""
    stored = ChatName.objects.in_bulk([digests[key] for key in keys], field_name="digest")
    if len(stored) < len(keys):
        message = _("A guest was removed during the import, so nothing was added. Upload it again.")
        raise Conflict("guest_removed", message)
    return {key: stored[digests[key]] for key in keys}


def _add_results(
    results: Sequence[tuple[str, Found]], digests: dict[str, str], chat_import: ChatImport
) -> list[tuple[str, Unclear]]:
    """Counts them on `chat_import`, and returns those that differ from a stored score."""
    names = _chat_names({key for key, _found in results}, digests)
    stored = OutsideResult.objects.filter(
        sender__in={name.sender_id for name in names.values()},
        number__in={found.number for _key, found in results},
    ).values_list("sender", "number", "score", "chat_import")
    scores = {(sender_id, number): score for sender_id, number, score, _source in stored}
    pasted = {(sender_id, number) for sender_id, number, _score, source in stored if source is None}
    set_aside(
        _row(found, names[key].sender_id, chat_import)
        for key, found in results
        if (names[key].sender_id, found.number) in pasted
    )
    new, differing = [], []
    for key, found in results:
        day = names[key].sender_id, found.number
        if day not in scores:
            scores[day] = found.score
            new.append(_row(found, names[key].sender_id, chat_import))
        elif scores[day] == found.score:
            chat_import.repeated += 1
        else:
            differing.append((key, two_scores(found.number, scores[day], found.score)))
    chat_import.added += len(OutsideResult.objects.bulk_create(new))
    return differing


def _row(found: Found, sender_id: int, chat_import: ChatImport) -> OutsideResult:
    return OutsideResult(
        sender_id=sender_id,
        number=found.number,
        score=found.score,
        hard_mode=found.hard_mode,
        colours=found.colours,
        chat_import_id=chat_import.pk,
    )


def _add_to_report(
    lines: Sequence[tuple[str | None, Unclear]], digests: dict[str, str], chat_import: ChatImport
) -> None:
    names = _chat_names({key for key, _unclear in lines if key}, digests)
    UnclearResult.objects.bulk_create(
        UnclearResult(
            chat_import=chat_import,
            chat_name=names[key] if key else None,
            number=unclear.number,
            code=unclear.code,
            params=unclear.params,
        )
        for key, unclear in lines
    )


def _remove(chat_import: ChatImport) -> None:
    results = OutsideResult.objects.filter(chat_import=chat_import)
    empty_guests = Sender.objects.filter(
        league=chat_import.league_id, user=None, results=None
    ).exclude(chat_names__unclear_results__isnull=False)
    # A refusal here means that the league has been closed, or another process got there first.
    with suppress(NotFound, Conflict):
        while results.exists():
            with _batch(chat_import):
                results.filter(pk__in=results.values("pk")[: ROWS_IN_A_BATCH * 5]).delete()
        with _batch(chat_import):
            ChatImport.objects.filter(pk=chat_import.pk).delete()
            empty_guests.delete()


def _too_many_guests() -> Refusal:
    message = ngettext(
        "A league may have {count} guest, and this chat would take it past that.",
        "A league may have {count} guests, and this chat would take it past that.",
        MAX_GUESTS,
    )
    return Refusal("too_many_guests", fill(message, count=MAX_GUESTS))
