"""A board's search on a real site with one worker."""

from tests.stack import programs
from tests.stack.client import Client
from tests.stack.fixtures import embedded_only
from tests.stack.servers import children_running, is_alive
from tests.stack.waiting import wait_for

# So many near-twins that no search of them ends within this test.
ASK_FOR_A_LONG_SEARCH = """
from django.utils import timezone
from arena.models.jobs import OPTIMUM_SEARCH
from arena.queue.jobs.asking import ask_for
from solver.wordlist import ORIGINAL, WordList
from wordlists.storing import add_list

stored = add_list("long", WordList.of(ORIGINAL.guesses[::3]))
board = Board.objects.create(name="long", word_list=stored, rulebook="golf")
ask_for(OPTIMUM_SEARCH, board, timezone.now())
"""


@embedded_only
def test_a_search_makes_way_for_an_upload_and_outlives_its_worker(site):
    def job():
        return site.query("SELECT status, tries FROM arena_job")[0]

    def searches():
        return children_running(worker, "arena.queue.jobs")

    site.python(ASK_FOR_A_LONG_SEARCH)
    worker = site.start(ARENA_LEASE_SECONDS="5").part("worker")
    ada = Client(site.url).sign_up("ada")
    site.wait_until_judged()
    [search] = wait_for(searches)

    number = ada.upload(programs.FIRST_CANDIDATE)
    assert ada.wait_for_status(number, "done")["verdict"] == "accepted"
    assert (job(), searches()) == (("running", 1), [search])

    worker.kill()
    wait_for(lambda: not is_alive(search))
    wait_for(lambda: job() == ("running", 2))
