"""A limit of zero on the size of files fails a process's every write, as a full disk does."""

import resource
import time

from sitekit.heartbeats import INTERVAL_SECONDS
from sitekit.sqlite_cache import SQLiteCache
from tests.stack.client import Client
from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for

ALL_WELL = dict.fromkeys(["database", "cache", "worker", "scheduler", "sandbox"], "ok")


def limit_files(processes, size):
    for process in processes:
        process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@embedded_only
def test_a_full_disk_is_reported_and_the_site_recovers_by_itself(site):
    serve = site.start()
    visitor = Client(site.url)
    wait_for(lambda: visitor.health() == ALL_WELL)
    worker, processes = serve.part("worker"), serve.descendants()
    limit_files(processes, 0)
    # In place of waiting for the last heartbeats to expire.
    SQLiteCache(site.data_dir / "cache" / "cache.sqlite3", {}).clear()
    time.sleep(INTERVAL_SECONDS)
    wait_for(lambda: visitor.get("/health/database/").status_code == 503)
    assert visitor.health()["cache"] == "down"
    assert visitor.get("/explorer/").status_code == 200
    assert visitor.health()["worker"] == "down"
    limit_files(processes, resource.RLIM_INFINITY)
    wait_for(lambda: visitor.health() == ALL_WELL)
    assert serve.part("worker") == worker
