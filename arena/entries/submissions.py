"""What authors and admins do to submissions. Pages, the API and the admin all call these."""

import math
import re
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.core.files import File
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from arena.entries.sizes import (
    attached_source_too_large,
    max_attached_bytes,
    module_too_large,
    too_large,
)
from arena.judge import Kind, Runtime, Verdict, kind_of, runtime_of
from arena.models import (
    MAX_FILENAME_LENGTH,
    MAX_NAME_LENGTH,
    AttachedSource,
    Board,
    Report,
    Source,
    Status,
    Submission,
    SubmissionQuerySet,
)
from arena.models.contests import Contest, Member, Stage
from arena.queue import turns
from arena.queue.confinement import refusal_of_programs_by
from arena.queue.leases import BACK_IN_THE_QUEUE, UNLEASED
from arena.queue.limits import configured_limits
from sitekit.locks import lock
from sitekit.names import require_name
from sitekit.refusals import Conflict, Refusal, TooMany
from solver.words import Rulebook

UPLOAD_WINDOW = timedelta(hours=1)
WAITING_RETRY_SECONDS = 10

_NOT_IN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19]")
_SAME_IN_A_COPY = (
    *("author_id", "name", "kind", "runtime", "size_bytes", "published"),
    *("source_id", "attached_source_id"),
)
_UNJUDGED = {
    "tries": 0,
    "finished_at": None,
    "verdict": "",
    "message": "",
    "histogram": None,
    "rank_key": "",
    "mean": None,
    "obeys_hard_mode": False,
    "cpu_seconds": None,
    "peak_memory_bytes": None,
    "fuel": None,
}


def submit(
    author: User,
    *,
    name: str,
    rulebook: Rulebook = Rulebook.GOLF,
    board: Board | None = None,
    content: bytes,
    now: datetime,
    published: bool = False,
    attached_source: "File[bytes] | None" = None,
) -> Submission:
    """To `board`, or else to the rulebook's standing board."""
    upload = read_upload(author, name, content, published, attached_source)
    return store_upload(upload, board or Board.objects.get(name=rulebook.value), now)


class Upload(NamedTuple):
    """A file that has been read and checked, and can now be stored quickly."""

    author: User
    name: str
    content: bytes
    kind: Kind
    published: bool
    attached: AttachedSource | None


def read_upload(
    author: User, name: str, content: bytes, published: bool, attached_source: "File[bytes] | None"
) -> Upload:
    """Call before any transaction, since decoding a large file is slow."""
    kind, runtime = kind_of(content), runtime_of(content)
    if len(content) > configured_limits().max_bytes(kind, runtime):
        raise module_too_large() if runtime is Runtime.WASM else too_large(kind)
    attached = None if attached_source is None else _read_attached(attached_source, runtime)
    if kind is Kind.PROGRAM and (refusal := refusal_of_programs_by(author)):
        raise refusal
    return Upload(author, plain_name(name), content, kind, published, attached)


@transaction.atomic
def store_upload(upload: Upload, board: Board, now: datetime) -> Submission:
    # Lock the account, or simultaneous uploads could all pass its limits.
    User.objects.select_for_update(no_key=True).get(pk=upload.author.pk)
    _check_allowance(upload.author, now)
    draft = Submission(
        author=upload.author, name=upload.name, board=board, published=upload.published
    )
    return enqueue(draft, upload.content, upload.kind, now, upload.attached)


@transaction.atomic
def enqueue(
    draft: Submission,
    content: bytes,
    kind: Kind,
    now: datetime,
    attached: AttachedSource | None = None,
) -> Submission:
    draft.kind, draft.size_bytes = kind.value, len(content)
    draft.runtime = runtime_of(content).value if draft.is_program else ""
    # The files take the submission's number, which it has only once it is saved. The database
    # checks this stand-in no sooner than the commit.
    draft.source_id = 0
    _queue(draft, now)
    draft.source = Source.objects.create(pk=draft.pk, content=content)
    draft.attached_source = attached and AttachedSource.objects.create(
        pk=draft.pk, filename=attached.filename, content=attached.content
    )
    draft.save(update_fields=["source", "attached_source"])
    return draft


def copy_to(
    board: Board, original: Submission, now: datetime, *, carried: bool = False
) -> Submission:
    """Queue the same program for another board, whatever is left of its author's allowance."""
    same = {field: getattr(original, field) for field in _SAME_IN_A_COPY}
    return _queue(Submission(**same, board=board, carried=carried), now)


def _queue(draft: Submission, now: datetime) -> Submission:
    draft.created_at = draft.queued_at = now
    draft.save()
    turns.wake_a_worker()
    return draft


@transaction.atomic
def set_published(submission: Submission, published: bool) -> None:
    """Also changes the copies that a contest has made, for its final and for its other rounds."""
    copies = _lock_copies(submission)
    if published:  # An earlier round is already final, and would show the source at once.
        copies = copies.filter(board__contest=submission.board.contest)
    copies.update(published=published)
    submission.refresh_from_db()


@transaction.atomic
def set_hidden(submission: Submission, hidden: bool) -> None:
    """Also changes a contest's copies, and their results in its published standings."""
    copies = _lock_copies(submission)
    copies.update(hidden=hidden)
    placed = Member.objects.filter(final__in=copies, contest__in=Contest.objects.final())
    for member in placed.select_related("final"):
        assert member.final
        member.take_result(member.final)
        member.save(update_fields=["verdict", "histogram"])
    submission.refresh_from_db()


def _lock_copies(submission: Submission) -> SubmissionQuerySet:
    """The submission and its copies. Until the transaction ends, no close can make another."""
    if contest := submission.board.contest:
        lock(contest.series)
    return Submission.objects.filter(source=submission.source_id)


@transaction.atomic
def withdraw(submission: Submission, now: datetime) -> None:
    """Leave the board, or the queue: a run loses its lease and stops at its next heartbeat.

    The row stays, so it still counts towards the hour's uploads.
    """
    _check_no_final_is_under_way(submission, now)
    stopped = {**UNLEASED, "status": Status.DONE, "finished_at": now, "withdrawn": True}
    Submission.objects.unfinished().filter(pk=submission.pk).update(**stopped)
    _update(submission, withdrawn=True)


@transaction.atomic
def restore(submission: Submission) -> None:
    """An entry that was withdrawn while it was judged again goes back to the queue."""
    _check_no_final_is_under_way(submission, timezone.now())
    interrupted = Submission.objects.filter(
        pk=submission.pk, withdrawn=True, was_accepted=True, verdict=""
    )
    if interrupted.update(
        **BACK_IN_THE_QUEUE, **_UNJUDGED, withdrawn=False, queued_at=timezone.now()
    ):
        turns.wake_a_worker()
    submission.refresh_from_db()
    if submission.withdrawn and not submission.verdict:
        raise Conflict("never_judged", "This was withdrawn before its verdict. Submit it again.")
    _update(submission, withdrawn=False)


@transaction.atomic
def rejudge(submission: Submission, now: datetime) -> bool:
    """Forget the verdict and queue it afresh. What its author has withdrawn stays as it is."""
    standing = Submission.objects.filter(pk=submission.pk, withdrawn=False)
    standing.exclude(verdict="").update(was_accepted=Q(verdict=Verdict.ACCEPTED.value))
    if not standing.update(**BACK_IN_THE_QUEUE, **_UNJUDGED, queued_at=now):
        return False
    Report.objects.filter(submission=submission).delete()
    turns.wake_a_worker()
    return True


def _check_no_final_is_under_way(submission: Submission, now: datetime) -> None:
    """Refuses while the contest is being judged, so that its final programs cannot change."""
    if contest := submission.board.contest:
        lock(contest)
        if contest.stage_for(submission.author_id, now) is Stage.JUDGING:
            message = "The contest has closed, so its programs stay as they are until it is final."
            raise Conflict("contest_closed", message)


def _update(submission: Submission, **fields: object) -> None:
    # Never `save()`: it would write a stale status over a worker's.
    Submission.objects.filter(pk=submission.pk).update(**fields)
    submission.refresh_from_db()


def _read_attached(file: "File[bytes]", runtime: Runtime) -> AttachedSource:
    if runtime is not Runtime.WASM:
        message = "A source can be attached only to a WebAssembly module, and this is not one."
        raise Refusal("not_a_module", message)
    if file.size > max_attached_bytes():
        raise attached_source_too_large()
    filename = plain_name(file.name or "", MAX_FILENAME_LENGTH, "attached source")
    attached = AttachedSource(filename=filename, content=file.read())
    if _NOT_IN_TEXT.search(attached.text):
        message = "The attached source is not text. Attach one source file, not an archive."
        raise Refusal("source_not_text", message)
    return attached


def _check_allowance(author: User, now: datetime) -> None:
    own = Submission.objects.filter(author=author, board__sealed=False, carried=False)
    hourly, waiting = settings.ARENA_UPLOADS_PER_HOUR, settings.ARENA_MAX_WAITING
    recent = own.filter(created_at__gt=now - UPLOAD_WINDOW).order_by("-created_at")
    if oldest_that_counts := recent[hourly - 1 : hourly].first():
        seconds = math.ceil((oldest_that_counts.created_at + UPLOAD_WINDOW - now).total_seconds())
        message = f"You can upload {hourly} an hour. Try again in {math.ceil(seconds / 60)} min."
        raise TooMany("rate_limited", message, seconds)
    if own.unfinished().count() >= waiting:
        message = f"You already have {waiting} waiting for a verdict. Wait for one, or withdraw it."
        raise TooMany("too_many_waiting", message, WAITING_RETRY_SECONDS)


def plain_name(name: str, max_length: int = MAX_NAME_LENGTH, of: str = "submission") -> str:
    return require_name(name, max_length, f"Give the {of} a name.")
