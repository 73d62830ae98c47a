from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate

from solver.rules import STANDING_RULES
from wordlists.apps import ORIGINAL_KEY, store_original

# Every site has these, on the original list, and shows them in this order.
STANDING_BOARDS = {
    name: {"rulebook": rules.rulebook.value, "hard_mode": rules.hard_mode}
    for name, rules in STANDING_RULES.items()
}


class ArenaConfig(AppConfig):
    name = "arena"

    def ready(self) -> None:
        from arena.contests import receivers  # noqa: F401

        # As with content types, `migrate` adds the missing rows, and a flush brings them back.
        post_migrate.connect(store_standing_boards, self)


def store_standing_boards(using: str, apps: Apps = installed, **_: Any) -> None:
    try:
        boards = apps.get_model("arena", "Board")._default_manager.using(using)
    except LookupError:  # A restore migrates to the state of its backup, which may be older.
        return
    store_original(using, apps)
    for name, rules in STANDING_BOARDS.items():
        boards.get_or_create(name=name, defaults={"word_list_id": ORIGINAL_KEY, **rules})
