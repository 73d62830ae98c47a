"""Every public name of each release can still be imported, and called as it was."""

from inspect import signature

import pytest

from tests.releases.calls import broken, call_fault
from tests.releases.corrections import CALLS_NOT_KEPT
from tests.releases.kept import RELEASES


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_its_names_still_work(release):
    lines = release.names.read_text().splitlines()
    assert len(lines) > 500
    not_kept = CALLS_NOT_KEPT.get(release.version, ())
    promised = [line for line in lines if line.partition("(")[0] not in not_kept]
    assert list(filter(None, map(broken, promised))) == []


@pytest.mark.parametrize("line", ["solver.nowhere:x", "solver.trees:x", "solver.trees:Tree.x"])
def test_a_missing_module_name_or_method_is_noticed(line):
    assert broken(line) == f"{line} is gone"


@pytest.mark.parametrize(
    ("today", "still_fits"),
    [
        (lambda word, turn=1, *, hard=False: None, True),
        (lambda word="", turn=1, now=None, hard=False: None, True),
        (lambda guess, turn=1, *, hard=False: None, False),
        (lambda turn, word=1, *, hard=False: None, False),
        (lambda word, turn, *, hard=False: None, False),
        (lambda word, turn=1, *, hard=False, now: None, False),
        (lambda word, turn=1: None, False),
        (lambda word, *, turn=1, hard=False: None, False),
    ],
)
def test_only_a_change_that_breaks_a_call_is_noticed(today, still_fits):
    assert (call_fault("(word, turn=..., *, hard=...)", signature(today)) == "") is still_fits
