"""A processor that seccomp's table lacks stands for any machine that cannot sandbox."""

import platform
from threading import Event

from django.core.cache import cache

from arena.judge import self_test
from arena.queue import confinement, judging
from tests.arena.factories import fresh, judge_all, queued
from tests.arena.sandbox.programs import needs_sandbox

pytestmark = needs_sandbox


def break_the_sandbox(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "riscv64")


def refusal(author):
    return getattr(confinement.refusal_of_programs_by(author), "code", None)


def test_the_web_machines_own_sandbox_decides_nothing(user, monkeypatch):
    break_the_sandbox(monkeypatch)
    assert self_test.afresh()
    assert refusal(user) is None


def test_programs_are_refused_only_while_every_worker_heard_lacks_a_sandbox(user):
    confinement.report("No Landlock.")
    assert confinement.refusal_of_programs_by(user).message.startswith("No Landlock.")
    confinement.report(None)
    assert refusal(user) is None


def test_the_workers_switch_counts_and_not_the_webs(user, admin_user, settings):
    settings.ARENA_SANDBOX = False
    confinement.report(None)
    settings.ARENA_SANDBOX = True
    assert (refusal(user), refusal(admin_user)) == ("staff_only", None)
    cache.clear()
    confinement.report(None)
    settings.ARENA_SANDBOX = False
    assert refusal(user) is None


def test_a_sandbox_that_breaks_spends_no_tries_and_is_used_again_once_mended(user, monkeypatch):
    assert self_test() is None
    submission = queued(user)
    with monkeypatch.context() as broken:
        break_the_sandbox(broken)
        judge_all()
    assert (fresh(submission).status, fresh(submission).tries) == ("queued", 0)
    judge_all()
    assert (fresh(submission).verdict, fresh(submission).tries) == ("accepted", 1)


def test_a_worker_with_the_sandbox_off_leaves_programs_to_one_that_has_it(user, settings):
    confinement.report(None)
    settings.ARENA_SANDBOX = False
    submission = queued(user)
    assert not judging.judge_next(Event())
    assert fresh(submission).tries == 0
