import resource
import subprocess
import sys
from contextlib import contextmanager

import pytest
from django.core.cache.backends.filebased import FileBasedCache
from django.core.cache.backends.locmem import LocMemCache
from hypothesis import given
from hypothesis import strategies as st

from sitekit import rate_limits, sqlite_cache
from sitekit.caches import FailSoftSQLiteCache
from tests.races import race
from tests.stack.waiting import PATIENCE_SECONDS

COUNTER = f"""
import sys
from sitekit import sqlite_cache
from sitekit.caches import FailSoftSQLiteCache
sqlite_cache._LOCK_WAIT_SECONDS = {PATIENCE_SECONDS}
cache = FailSoftSQLiteCache(sys.argv[1], {{}})
print(flush=True)
input()
print(int(cache.add("hits", 0)), *(cache.incr("hits") for _ in range(200)))
"""
MAX_BYTES = 100_000


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cache" / "cache.sqlite3"


@pytest.fixture
def cache(file):
    return FailSoftSQLiteCache(file, {"OPTIONS": {"MAX_BYTES": MAX_BYTES}})


@contextmanager
def no_room_on_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_processes_that_start_together_count_every_hit_once(file):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    counters = [subprocess.Popen([sys.executable, "-c", COUNTER, file], **pipes) for _ in range(4)]
    for counter in counters:
        counter.stdout.readline()
    for counter in counters:
        print(file=counter.stdin, flush=True)
    results = [list(map(int, counter.communicate()[0].split())) for counter in counters]
    assert sum(added for added, *_ in results) == 1
    assert sorted(count for _, *counts in results for count in counts) == list(range(1, 801))


def test_a_limit_counts_every_hit_of_racing_threads_from_the_first(monkeypatch):
    # On a busy machine a thread may wait so long for the lock that the cache counts as down.
    monkeypatch.setattr(sqlite_cache, "_LOCK_WAIT_SECONDS", PATIENCE_SECONDS)

    def hit_each():
        return [rate_limits._count(f"address-{number}") for number in range(200)]

    for counts in zip(*race(hit_each, 8), strict=True):
        assert sorted(counts) == list(range(1, 9))


keys, timeouts = st.sampled_from("ab"), st.sampled_from([None, -1, 60])
calls = st.one_of(
    st.tuples(st.sampled_from(["set", "add"]), keys, st.integers(), timeouts),
    st.tuples(st.sampled_from(["get", "has_key", "incr", "decr"]), keys),
    st.tuples(st.just("touch"), keys, timeouts),
    st.tuples(st.just("set_many"), st.dictionaries(keys, st.integers()), timeouts),
)


def test_it_answers_as_djangos_own_cache_does(cache):
    model = LocMemCache("model", {})

    def outcome(store, name, *arguments):
        try:
            return getattr(store, name)(*arguments)
        except ValueError:
            return ValueError

    @given(st.lists(calls, max_size=20))
    def check(calls):
        for call in [("clear",), *calls]:
            assert outcome(cache, *call) == outcome(model, *call)

    check()


def test_counting_does_not_prolong_a_key(cache, monkeypatch):
    cache.set("hits", 1, 60)
    cache.incr("hits")
    later = cache.get_backend_timeout(61)
    monkeypatch.setattr("time.time", lambda: later)
    assert cache.get("hits") is None


def test_expired_keys_go_before_any_live_one(cache, monkeypatch):
    cache.set("large", bytes(20_000), 3600)
    cache.set_many({f"old-{number}": number for number in range(500)}, 60)
    later = cache.get_backend_timeout(61)
    monkeypatch.setattr("time.time", lambda: later)
    fresh = {f"new-{number}": bytes(10_000) for number in range(4)}
    cache.set_many(fresh)
    assert cache.get_many([*fresh, "large"]).keys() == {*fresh, "large"}


def test_a_full_cache_keeps_its_size_and_its_small_keys(cache):
    cache.set("heartbeat", True, 15)
    for number in range(100):
        cache.set(f"games-{number}", bytes(10_000), 3600)
    assert cache.get("heartbeat")
    assert cache.get("games-99")
    assert 3 < len(cache.get_many(f"games-{number}" for number in range(100))) <= 10


def test_on_a_full_disk_writes_are_lost_quietly_and_then_work_again(cache, caplog):
    cache.set("hits", 5)
    with no_room_on_disk():
        cache.set("word", "rebus")
        during = cache.get("word"), cache.incr("hits"), cache.add("lock", 1), cache.delete("hits")
    assert during == (None, 1, True, False)
    assert len(caplog.records) == 1
    cache._resting_until = 0
    assert cache.incr("hits") == 6


def test_the_files_of_the_released_cache_are_not_in_the_way(cache, file):
    FileBasedCache(file.parent, {}).set("word", "rebus")
    assert cache.add("word", "arise")
    assert cache.get("word") == "arise"
