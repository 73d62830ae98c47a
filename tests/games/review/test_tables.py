import gc
import weakref
from itertools import count
from random import Random

import numpy as np
import pytest

from games.review.tables import TableKeeper, site_table_folder
from solver import table
from solver.casual import casual_game
from solver.explorer import explore
from solver.rules import Rules
from solver.table import KEPT_LISTS, feedback_table, look_for_tables_in, table_for
from solver.wordlist import WordList
from solver.words import Rulebook
from tests.lists import FOREIGN
from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for
from wordlists.storing import add_list

_NUMBERS = count()
ADD_A_LIST = """
from solver.wordlist import WordList
from wordlists.storing import add_list
add_list("late", WordList.of(["größe", "grüße"]))
"""


def unseen_list():
    """One that no cache of this process can hold."""
    answers = Random(next(_NUMBERS)).sample(FOREIGN.answers, 70)
    return WordList.of(answers, FOREIGN.guesses)


@pytest.fixture
def table_folder(db, settings, tmp_path):
    usual = site_table_folder()
    settings.DATA_DIR = tmp_path
    look_for_tables_in(site_table_folder())
    yield site_table_folder()
    look_for_tables_in(usual)


def assert_used_without_building(words, monkeypatch):
    monkeypatch.setattr(table, "feedback_table", lambda *_: pytest.fail("A table was built."))
    for rulebook in Rulebook:
        assert explore([], rulebook, tried=words.guesses[0], words=words).trial
        expected = feedback_table(words.guesses_under(rulebook), words.answers)
        assert np.array_equal(table_for(rulebook, words), expected)


def test_adding_a_list_makes_its_tables(
    table_folder, django_capture_on_commit_callbacks, monkeypatch
):
    with django_capture_on_commit_callbacks(execute=True):
        stored = add_list("new", unseen_list())
    assert_used_without_building(stored.words, monkeypatch)


def test_the_keeper_follows_what_other_machines_add_and_delete(table_folder, monkeypatch):
    keeper = TableKeeper()
    assert keeper.catch_up()
    originals = table_folder.paths()
    stored = add_list("new", unseen_list())
    assert table_folder.paths() == originals
    assert keeper.catch_up()
    assert_used_without_building(stored.words, monkeypatch)
    stored.delete()
    assert keeper.catch_up()
    assert table_folder.paths() == originals


def test_a_lost_or_short_file_is_made_again(table_folder, monkeypatch):
    words, keeper = add_list("new", unseen_list()).words, TableKeeper()
    golf, classic = (table_folder.path_of(Rules(words, rulebook)) for rulebook in Rulebook)
    keeper.catch_up()
    golf.unlink()
    classic.write_bytes(b"short")
    keeper.catch_up()
    assert_used_without_building(words, monkeypatch)


def test_a_site_that_cannot_write_tables_says_so_and_still_works(table_folder, caplog):
    table_folder.folder.write_text("A file is in the folder's place.")
    words = add_list("new", unseen_list()).words
    assert not TableKeeper().catch_up()
    assert "Tables cannot be kept" in caplog.text
    assert explore([], words=words).candidates == list(words.answers)


def test_a_process_lets_go_of_the_lists_that_it_used_long_ago():
    references = []
    for _ in range(10):
        words = unseen_list()
        casual_game(words.answers[0], Random(0), words)
        for rulebook in Rulebook:
            explore([], rulebook, words=words)
        references.append(weakref.ref(words))
    gc.collect()
    assert sum(reference() is not None for reference in references) == KEPT_LISTS


@embedded_only
def test_a_running_site_makes_the_tables_of_a_list_added_on_another_machine(site):
    def tables():
        return len(list(site.data_dir.glob("tables/*.*")))

    site.start("web")
    assert tables() == len(Rulebook)
    elsewhere = "from django.conf import settings as s; s.DATA_DIR = s.DATA_DIR / 'other'"
    site.python(elsewhere + ADD_A_LIST)
    wait_for(lambda: tables() == 2 * len(Rulebook))
