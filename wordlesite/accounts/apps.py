from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "wordlesite.accounts"
    verbose_name = "Sign-ups and tokens"
