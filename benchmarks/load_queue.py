"""200 queued programs, judged by one worker and then by two."""

import time

import psutil

from benchmarks.load_site import site_on
from tests.stack.programs import FIRST_CANDIDATE
from tests.stack.servers import Postgres
from tests.stack.site import Site

SUBMISSIONS = 200
_UPLOADS = "FROM arena_submission WHERE author_id IS NOT NULL"

# An account has one run at a time, so each program gets an account of its own.
_QUEUE_ALL = f"""
from django.db import transaction
from django.utils import timezone
from arena.entries.submissions import submit
from solver.words import Rulebook
with transaction.atomic():
    for number in range({SUBMISSIONS}):
        submit(
            User.objects.create_user(f"author-{{number}}"), name="Bot", rulebook=Rulebook.GOLF,
            content={FIRST_CANDIDATE.encode()!r}, now=timezone.now(),
        )
"""


def main() -> None:
    with Postgres() as postgres:
        one, two = (seconds_to_judge_all(postgres, workers) for workers in (1, 2))
    print(f"Two workers are {one / two:.2f} times as fast as one.")


def seconds_to_judge_all(postgres: Postgres, workers: int) -> float:
    with site_on(postgres) as site:
        site.start("scheduler")
        processes = [site.start("worker").part("worker") for _ in range(workers)]
        site.wait_until_judged()
        site.python(_QUEUE_ALL)
        psutil.cpu_percent()
        megabytes = [memory_after(site, judged, processes[0]) for judged in (20, 100, SUBMISSIONS)]
        busy_cores = psutil.cpu_percent() / 100 * (psutil.cpu_count() or 1)
        [(once, elapsed)] = site.query(
            "SELECT COUNT(*) FILTER (WHERE verdict = 'accepted' AND tries = 1), "
            f"MAX(finished_at) - MIN(started_at) {_UPLOADS}"
        )
    seconds = float(elapsed.total_seconds())
    print(
        f"{workers} worker(s): {once} of {SUBMISSIONS} accepted on one try in {seconds:.1f} s, "
        f"with {busy_cores:.2f} cores busy; a worker's MB after 20, 100 and all: {megabytes}",
        flush=True,
    )
    return seconds


def memory_after(site: Site, judged: int, worker: psutil.Process) -> float:
    while site.query(f"SELECT COUNT(*) {_UPLOADS} AND status = 'done'")[0][0] < judged:
        time.sleep(1)
    return round(worker.memory_info().rss / 1e6, 1)


if __name__ == "__main__":
    main()
