"""Submissions at any stage, made by the site's own write functions."""

from datetime import UTC, datetime
from functools import cache
from itertools import count
from threading import Event

from django.utils import timezone

from arena.entries.submissions import enqueue
from arena.judge import Kind, Ruling, Verdict
from arena.models import Submission
from arena.queue import judging, leases
from solver.trees import Tree, walk
from solver.words import ANSWERS, Rulebook

NOON = datetime(2026, 3, 14, 12, tzinfo=UTC)

FIRST_CANDIDATE = b"def guess(history, candidates):\n    return candidates[0]\n"


@cache
def first_candidate_tree(answers=ANSWERS):
    return Tree.of(walk(lambda history, candidates: candidates[0], answers))


@cache
def middle_candidate_tree():
    return Tree.of(walk(lambda history, candidates: candidates[len(candidates) // 2]))


class Shaped(Tree):
    """A tree of which only the histogram is real, for ranking any shape."""

    @classmethod
    def like(cls, histogram):
        names = map(str, count())
        lengths = [n for n, games in enumerate(histogram, start=1) for _ in range(games)]
        return cls.of((next(names),) * length for length in lengths)

    def obeys_hard_mode(self):
        return False


def queued(author, content=FIRST_CANDIDATE, *, kind=Kind.PROGRAM, now=None, **fields):
    """Past the upload limits. With no author it is the house's."""
    fields = {"name": "Bot", "rulebook": Rulebook.GOLF} | fields
    if author is None:
        fields.setdefault("house_slug", fields["name"].lower())
    return enqueue(Submission(author=author, **fields), content, kind, now or timezone.now())


def accepted(tree, log="", notes=()):
    return Ruling(Verdict.ACCEPTED, "Accepted.", tree, log, notes, 0.25, 30 * 1024**2)


def record(submission, ruling):
    leases.record_verdict(leases.claim(submission.pk, timezone.now()), ruling, timezone.now())


def judged(author, ruling, content=FIRST_CANDIDATE, **fields):
    submission = queued(author, content, **fields)
    record(submission, ruling)
    return fresh(submission)


def enter(author, result=None, *, size=None, log="", notes=(), **fields):
    """An accepted submission. `result` is a tree, or just a histogram."""
    result = result or first_candidate_tree()
    tree = result if isinstance(result, Tree) else Shaped.like(result)
    if size:
        fields["content"] = b"#" * size
    return judged(author, accepted(tree, log, notes), **fields)


def fresh(submission):
    return Submission.objects.get(pk=submission.pk)


def judge_all():
    """Do a worker's job here, with the real judge and sandbox."""
    while judging.judge_next(Event()):
        pass
