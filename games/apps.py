from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Daily game"

    def ready(self) -> None:
        for feature in ("leagues", "leaderboard", "review", "practice", "players"):
            import_module(f"games.{feature}.receivers")
        from games.review.tables import site_table_folder
        from solver.table import look_for_tables_in

        look_for_tables_in(site_table_folder())
