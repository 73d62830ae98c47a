from typing import Any

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.db.models.signals import post_migrate

from wordlists.apps import ORIGINAL_KEY, store_every_word, store_original


class ArenaConfig(AppConfig):
    name = "arena"

    def ready(self) -> None:
        from arena.coach.job import COACHING_KIND
        from arena.contests import receivers as _contest_receivers  # noqa: F401
        from arena.entries import receivers as _entry_receivers  # noqa: F401
        from arena.house.entering import OPTIMUM_SEARCH_KIND
        from arena.models.jobs import COACHING, OPTIMUM_SEARCH
        from arena.queue.jobs.kinds import KINDS

        KINDS.update({OPTIMUM_SEARCH: OPTIMUM_SEARCH_KIND, COACHING: COACHING_KIND})

        # Django sends this signal after `migrate` and after a flush, so both restore missing
        # boards.
        post_migrate.connect(store_standing_boards, self)


def store_standing_boards(using: str, apps: Apps = installed, **_: Any) -> None:
    from arena.models import STANDING_BOARDS

    try:
        boards = apps.get_model("arena", "Board")._default_manager.using(using)
    except LookupError:  # A restore migrates to the state of its backup, which may be older.
        return
    store_original(using, apps)
    store_every_word(using, apps)
    # A site that already has a board of its own by one of these names keeps it.
    for name, rules in STANDING_BOARDS.items():
        boards.get_or_create(name=name, defaults={"word_list_id": ORIGINAL_KEY, **rules})
