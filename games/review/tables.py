"""Writes each stored list's feedback tables to files on this machine, before any visitor asks."""

import logging
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import Error, close_old_connections, transaction
from django.dispatch import receiver

from solver.entropy.position import warm_up
from solver.rules import Rules
from solver.table import table_blocks
from solver.table_folder import TableFolder
from solver.wordlist import WordList
from solver.words import WORD_LENGTH, Rulebook
from wordlists.models import StoredList, StoredWords, words_of
from wordlists.storing import list_added

logger = logging.getLogger(__name__)

SECONDS_BETWEEN_ROUNDS = 2
_SECONDS_AFTER_A_FAILURE = 60


def site_table_folder() -> TableFolder:
    return TableFolder(settings.DATA_DIR / "tables")


def store_tables(words: WordList) -> set[Path]:
    """The files of the list's tables, or none if they cannot be written."""
    tables, each = site_table_folder(), [Rules(words, rulebook) for rulebook in Rulebook]
    try:
        for rules in each:
            tables.put(rules, table_blocks(rules.guesses, rules.answers))
    except OSError as error:
        logger.warning("Tables cannot be kept in %s, so are built in use: %s", tables.folder, error)
        return set()
    return {tables.path_of(rules) for rules in each}


@receiver(list_added)
def store_tables_of_added_list(stored: StoredList, **_: Any) -> None:
    """The admin who adds a list waits for its tables."""
    transaction.on_commit(lambda: store_tables(stored.words))


class TableKeeper:
    """Builds missing table files, and deletes those of lists that no longer exist."""

    def __init__(self) -> None:
        self._files: dict[str, set[Path]] = {}
        self._compiled_lengths = {WORD_LENGTH}

    def catch_up(self) -> bool:
        """Whether every list now has its tables."""
        tables = site_table_folder()
        # List the files before the lists. A list's files are made after its row, so those of a list
        # that is being added are never taken for leftovers and deleted.
        present = tables.paths()
        keys = StoredList.objects.values_list("key", flat=True)
        whole = {key: files for key, files in self._files.items() if files and files <= present}
        self._files = {key: whole.get(key) or store_tables(words_of(key)) for key in keys}
        if complete := all(self._files.values()):
            tables.discard(present.difference(*self._files.values()))
            self._compile_for_other_lengths()
        return complete

    def _compile_for_other_lengths(self) -> None:
        """The bot has machine code for each length of word, which no visitor should wait for."""
        while stored := StoredList.objects.exclude(length__in=self._compiled_lengths).first():
            warm_up(stored.words)
            self._compiled_lengths.add(stored.length)

    def go_on_in_the_background(self) -> None:
        threading.Thread(target=self._watch, name="table keeper", daemon=True).start()

    def _watch(self) -> None:
        while True:
            time.sleep(SECONDS_BETWEEN_ROUNDS)
            # Requests report a database that is down, and a list may be deleted in mid-round.
            with suppress(Error, OSError, StoredWords.DoesNotExist):
                close_old_connections()
                if not self.catch_up():
                    time.sleep(_SECONDS_AFTER_A_FAILURE)
