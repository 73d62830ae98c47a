from django.apps import AppConfig


class BrandingConfig(AppConfig):
    name = "wordlesite.branding"

    def ready(self) -> None:
        from wordlesite.branding import appearance  # noqa: F401
