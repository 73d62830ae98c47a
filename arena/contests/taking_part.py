"""What a member does. Pages and the API both call these."""

from datetime import datetime

from django.contrib.auth.models import User
from django.core.files import File
from django.db import transaction

from arena.contests.carrying import note_visit
from arena.contests.terms import PROGRAMS_OF
from arena.contests.visibility import YOU_WERE_REMOVED
from arena.entries.submissions import read_upload, store_upload
from arena.judge import Kind, Runtime, kind_of, runtime_of
from arena.judge.languages import other_language
from arena.models import Submission
from arena.models.contests import Contest, Member, Stage
from arena.queue.limits import limits_on
from sitekit.locks import lock
from sitekit.refusals import Conflict, Forbidden, NotFound, Refusal, TooLarge
from sitekit.text import printable

_NO_TREES = (
    "This file is not a program, and a contest takes programs only: it is decided on words "
    "that you have not seen, and a tree cannot play those."
)


def invited_to(invite_code: str) -> Contest:
    """The latest round of the contest that has this invite code."""
    rounds = Contest.objects.filter(invite_code=printable(invite_code, stand_in=" ").strip())
    if contest := rounds.order_by("-round_number").first():
        return contest
    raise NotFound("not_found", "That invitation is not valid. Ask the organiser for a new link.")


@transaction.atomic
def join(user: User, contest: Contest, now: datetime) -> Member:
    """For a public contest, or one that they were invited to. Joining twice is joining once."""
    lock(contest)
    member = contest.members.filter(user=user).first()
    if member and member.removed:
        raise Forbidden("removed", YOU_WERE_REMOVED)
    if member is None and contest.stage(now) not in (Stage.UPCOMING, Stage.OPEN):
        raise Conflict("contest_closed", "The contest has closed.")
    note_visit(user, contest)
    return member or Member.objects.create(contest=contest, user=user)


def submit_to_contest(
    author: User,
    contest: Contest,
    *,
    name: str,
    content: bytes,
    now: datetime,
    published: bool = False,
    attached_source: "File[bytes] | None" = None,
) -> Submission:
    """Stores the upload, and makes its author a member. `now` is when the upload was received."""
    _check_kind(contest, content)
    board, runtime = contest.practice_board, runtime_of(content)
    if len(content) > (most := limits_on(board).max_bytes(Kind.PROGRAM, runtime)):
        message = f"The program has {len(content):,} bytes, and this contest allows {most:,}."
        raise TooLarge("too_large", message)
    upload = read_upload(author, name, content, published, attached_source)
    with transaction.atomic():
        # The close takes the same lock, so it sees every upload that was let in.
        _lock_while_open_to(author, contest, now)
        join(author, contest, now)
        return store_upload(upload, board, now)


@transaction.atomic
def choose_final(user: User, contest: Contest, program: Submission | None, now: datetime) -> None:
    """With None, their best accepted program is their final one again."""
    _lock_while_open_to(user, contest, now)
    own = contest.practice_board.submissions.entries().filter(author=user)
    if program and not own.filter(pk=program.pk).exists():
        raise Refusal("not_an_entry", "Choose one of your accepted programs in this contest.")
    if not contest.members.present().filter(user=user).update(chosen=program):
        raise Forbidden("not_a_member", "You are not a member of this contest.")


def _check_kind(contest: Contest, content: bytes) -> None:
    runtime, is_program = runtime_of(content), kind_of(content) is Kind.PROGRAM
    if is_program and runtime in contest.allowed_runtimes:
        return
    taken = " and ".join(PROGRAMS_OF[each] for each in contest.allowed_runtimes)
    # Source in any other language is classed as Python, so check for that here.
    if runtime is Runtime.PYTHON and (language := other_language(content)):
        message = f"This looks like {language}, and this contest takes only {taken}."
        if Runtime.WASM in contest.allowed_runtimes:
            message += " The guide shows how to build a module."
        raise Refusal("runtime_not_allowed", message)
    if not is_program:
        raise Refusal("programs_only", _NO_TREES)
    message = f"This contest takes only {taken}, not {PROGRAMS_OF[runtime]}."
    raise Refusal("runtime_not_allowed", message)


def _lock_while_open_to(user: User, contest: Contest, now: datetime) -> None:
    lock(contest)
    stage = contest.stage_for(user.pk, now)
    if stage is Stage.UPCOMING:
        raise Conflict("contest_not_open", "The contest has not opened yet.")
    if stage is not Stage.OPEN:
        raise Conflict("contest_closed", "The contest has closed.")
