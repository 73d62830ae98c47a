from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from time import sleep

from solver.rules import Rules
from solver.table import feedback_table, table_blocks
from solver.table_folder import TableFolder
from solver.wordlist import WordList

RULES = Rules(WordList.of(["light", "might"], ["flame"]))


def test_of_writers_that_race_one_builds_the_table_and_the_rest_wait(tmp_path):
    folder, start, builds = TableFolder(tmp_path), Barrier(3), []

    def slow_blocks():
        builds.append(1)
        sleep(0.05)
        yield from table_blocks(RULES.guesses, RULES.answers)

    def put(_):
        start.wait()
        folder.put(RULES, slow_blocks())
        return folder.take(RULES).tolist()

    with ThreadPoolExecutor(3) as pool:
        tables = list(pool.map(put, range(3)))
    assert tables == [feedback_table(RULES.guesses, RULES.answers).tolist()] * 3
    assert builds == [1]
