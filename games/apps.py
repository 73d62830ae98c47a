from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Daily game"

    def ready(self) -> None:
        from games import receivers  # noqa: F401
        from games.review.tables import site_shelf
        from solver.table import look_for_tables_on

        look_for_tables_on(site_shelf())
