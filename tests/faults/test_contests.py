"""A contest's close on a real site whose parts are killed."""

from tests.stack import programs
from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for

SHORT_LEASE = {"ARENA_LEASE_SECONDS": "5"}

# Three members' uploads are still in the queue at the deadline.
A_CONTEST_AT_ITS_DEADLINE = f"""
from datetime import timedelta
from django.utils import timezone
from arena.contests.organising import make_contest, move_deadline
from arena.contests.taking_part import submit_to_contest

now = timezone.now()
draft = Contest(
    name="Autumn", public=True, opens_at=now, closes_at=now + timedelta(1), rulebook="golf",
    word_list=Board.objects.get(name="golf").word_list, size=20,
)
contest = make_contest(User.objects.create_superuser("teacher"), draft, now)
contest.practice_board.submissions.all().delete()
quick, slow = {programs.FIRST_CANDIDATE!r}, {programs.SLOW!r}
for name, source in [("ada", quick), ("bob", slow), ("cy", quick)]:
    member = User.objects.create_user(name)
    submit_to_contest(member, contest, name=name, content=source.encode(), now=now)
move_deadline(contest, now, now)
"""
FINALS = """
SELECT s.name, s.status, s.tries, s.finished_at FROM arena_submission s
JOIN arena_board b ON b.name = s.board_id WHERE b.sealed AND s.author_id IS NOT NULL ORDER BY s.name
"""


@embedded_only
def test_a_close_outlives_its_worker_and_scheduler_and_gives_each_program_one_verdict(site):
    site.python(A_CONTEST_AT_ITS_DEADLINE)
    doomed = {part: site.launch(part, **SHORT_LEASE) for part in ("worker", "scheduler")}
    processes = [serve.part(part) for part, serve in doomed.items()]
    wait_for(lambda: ("bob", "running", 1, None) in site.query(FINALS))
    for process in processes:
        process.kill()
    for serve in doomed.values():
        serve.stop()
    ada_before, bob_before, _ = site.query(FINALS)
    assert (ada_before[1], bob_before[1]) == ("done", "running")

    site.launch("worker")
    site.launch("scheduler")
    wait_for(lambda: site.query("SELECT id FROM arena_contest WHERE published_at IS NOT NULL"))

    finals = site.query(FINALS)
    assert [row[:3] for row in finals] == [
        ("ada", "done", 1),
        ("bob", "done", 2),
        ("cy", "done", 1),
    ]
    assert finals[0] == ada_before
    assert site.query("SELECT verdict FROM arena_member") == [("accepted",)] * 3
