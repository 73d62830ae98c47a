from django.test import Client

from tests.wordlesite.accounts.test_changes import follow_reset_link


def test_a_reset_ends_on_a_sign_in_button(make_user, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://localhost"
    make_user("ada", email="ada@example.org")
    Client().post("/accounts/password/reset/", {"email": "ada@example.org"})
    page = follow_reset_link(mailoutbox[0]).text
    assert '<a class="button primary" href="/accounts/login/">Sign in</a>' in page
