from django.apps import AppConfig


class WordlesiteConfig(AppConfig):
    name = "wordlesite"

    def ready(self) -> None:
        from wordlesite import checks  # noqa: F401
