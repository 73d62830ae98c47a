"""Closing a contest of 60, against 60 ordinary judgings of its programs. One real worker."""

from benchmarks.load_site import site_on
from tests.stack.programs import FIRST_CANDIDATE
from tests.stack.servers import Postgres
from tests.stack.site import Site
from tests.stack.waiting import wait_for

MEMBERS, FEW_MEMBERS = 60, 6
_PATIENCE_SECONDS = 600

# What the house has queued earlier would share the worker with what is measured.
_DROP_THE_HOUSE = "Submission.objects.filter(author=None).delete(); Job.objects.all().delete()"
_SET_UP = f"""
from datetime import timedelta
from django.utils import timezone
from arena.contests.organising import make_contest
from arena.contests.taking_part import submit_to_contest
from arena.contests.words import DEFAULT_SIZE
from wordlists.models import ORIGINAL_KEY
from wordlists.storing import add_list
now, organiser = timezone.now(), User.objects.create_superuser("organiser")
users = [User.objects.create_user(f"member-{{number}}") for number in range({MEMBERS})]
for count in ({FEW_MEMBERS}, {MEMBERS}):
    draft = Contest(
        name=f"of {{count}}", public=True, opens_at=now, closes_at=now + timedelta(1),
        rulebook="golf", word_list_id=ORIGINAL_KEY, size=DEFAULT_SIZE,
    )
    contest = make_contest(organiser, draft, now)
    for user in users[:count]:
        submit_to_contest(user, contest, name="Bot", content={FIRST_CANDIDATE.encode()!r}, now=now)
stored = add_list("ordinary", contest.practice_board.words)
Board.objects.create(name="ordinary", word_list=stored, rulebook="golf")
"""
_QUEUE_ORDINARY = f"""
from django.db import transaction
from django.utils import timezone
from arena.entries.submissions import copy_to
with transaction.atomic():
    for program in Submission.objects.filter(board__contest__name="of {MEMBERS}"):
        copy_to(Board.objects.get(name="ordinary"), program, timezone.now())
"""
_CLOSE = """
from django.utils import timezone
from arena.contests.organising import move_deadline
now = timezone.now()
move_deadline(Contest.objects.get(name="of {count}"), now, now)
"""
_COUNT_QUERIES = f"""
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
def queries(path):
    client = Client(SERVER_NAME="localhost")
    client.get(path)
    with CaptureQueriesContext(connection) as captured:
        assert client.get(path).status_code == 200
    return len(captured)
contests = [Contest.objects.get(name=f"of {{count}}") for count in ({FEW_MEMBERS}, {MEMBERS})]
print(
    "page", [queries(each.get_absolute_url()) for each in contests],
    "API", [queries(f"/api/v1/contests/{{each.pk}}/standings/") for each in contests],
)
"""


def main() -> None:
    with Postgres() as postgres, site_on(postgres) as site:
        site.start("scheduler")
        site.start("worker")
        site.python(_SET_UP + _DROP_THE_HOUSE)
        site.wait_until_judged()
        report_queries(site, "open")
        ordinary, closing = seconds_to_judge(site), seconds_to_close(site, MEMBERS)
        print(
            f"{MEMBERS} ordinary judgings took {ordinary:.1f} s and the close {closing:.1f} s: "
            f"{closing / ordinary:.2f} times as long.",
            flush=True,
        )
        seconds_to_close(site, FEW_MEMBERS)
        site.python(_DROP_THE_HOUSE)
        report_queries(site, "final")


def report_queries(site: Site, stage: str) -> None:
    counts = site.python(_COUNT_QUERIES).strip()
    print(f"Queries for {FEW_MEMBERS} and {MEMBERS} members while {stage}: {counts}", flush=True)


def seconds_to_judge(site: Site) -> float:
    """From the first upload to the last verdict."""
    site.python(_QUEUE_ORDINARY)
    site.wait_until_judged()
    [(elapsed,)] = site.query(
        "SELECT MAX(finished_at) - MIN(created_at) FROM arena_submission "
        "WHERE board_id = 'ordinary'"
    )
    _require_one_judging_each(site, "ordinary", MEMBERS)
    return float(elapsed.total_seconds())


def seconds_to_close(site: Site, count: int) -> float:
    """From the deadline to the final standings."""
    site.python(_CLOSE.format(count=count))
    published = (
        "SELECT id, published_at - closes_at FROM arena_contest "
        f"WHERE name = 'of {count}' AND published_at IS NOT NULL"
    )
    [(number, elapsed)] = wait_for(lambda: site.query(published), seconds=_PATIENCE_SECONDS)
    _require_one_judging_each(site, f"contest-{number}-final", count)
    return float(elapsed.total_seconds())


def _require_one_judging_each(site: Site, board: str, count: int) -> None:
    judged = site.query(
        "SELECT verdict, tries FROM arena_submission "
        f"WHERE board_id = '{board}' AND author_id IS NOT NULL"
    )
    if judged != [("accepted", 1)] * count:
        raise SystemExit(f"Not every program on {board} was accepted on one try: {judged}")


if __name__ == "__main__":
    main()
