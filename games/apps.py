from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Daily game"

    def ready(self) -> None:
        from games import receivers  # noqa: F401
