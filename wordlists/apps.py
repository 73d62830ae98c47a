from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate

from solver.wordlist import ORIGINAL

ORIGINAL_KEY = "original"


class WordListsConfig(AppConfig):
    name = "wordlists"
    verbose_name = "Word lists"

    def ready(self) -> None:
        # As with content types, the row comes back after a flush.
        post_migrate.connect(store_original, self)


def store_original(using: str, apps: Apps = installed, **_: Any) -> None:
    try:
        stored = apps.get_model("wordlists", "StoredList")
    except LookupError:  # A restore migrates to the state of its backup, which may be older.
        return
    summary = {
        "name": ORIGINAL_KEY,
        "answer_count": len(ORIGINAL.answers),
        "guess_count": len(ORIGINAL.guesses),
        "alphabet": ORIGINAL.alphabet.letters,
    }
    stored._default_manager.using(using).get_or_create(key=ORIGINAL_KEY, defaults=summary)
