from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate

from solver.wordlist import EVERY_WORD, ORIGINAL

ORIGINAL_KEY, EVERY_WORD_KEY = "original", "every-word"
# Lists whose words are in `solver/data`, and not in the database.
SHIPPED_LISTS = {ORIGINAL_KEY: ORIGINAL, EVERY_WORD_KEY: EVERY_WORD}


class WordListsConfig(AppConfig):
    name = "wordlists"
    verbose_name = "Word lists"

    def ready(self) -> None:
        # As with content types, the row comes back after a flush.
        post_migrate.connect(store_original, self)


def store_original(using: str, apps: Apps = installed, **_: Any) -> None:
    _store_shipped(ORIGINAL_KEY, using, apps, name=ORIGINAL_KEY)


def store_every_word(using: str, apps: Apps = installed) -> None:
    """Unlisted, so that no page offers it and nothing builds its table ahead of use.

    The dot keeps its name apart from any that a site has given to a list.
    """
    _store_shipped(EVERY_WORD_KEY, using, apps, name=".all", listed=False)


def _store_shipped(key: str, using: str, apps: Apps, **fields: object) -> None:
    try:
        stored = apps.get_model("wordlists", "StoredList")
    except LookupError:  # A restore migrates to the state of its backup, which may be older.
        return
    words = SHIPPED_LISTS[key]
    summary = {
        "answer_count": len(words.answers),
        "guess_count": len(words.guesses),
        "alphabet": words.alphabet.letters,
    }
    stored._base_manager.using(using).get_or_create(key=key, defaults=summary | fields)
