from django.apps import AppConfig


class LanguagesConfig(AppConfig):
    name = "wordlesite.languages"

    def ready(self) -> None:
        from wordlesite.languages import receivers  # noqa: F401
