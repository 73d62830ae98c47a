from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "wordlesite.accounts"
    verbose_name = "Sign-ups and tokens"

    def ready(self) -> None:
        from wordlesite.accounts import receivers  # noqa: F401
