"""Which language a request is answered in."""

import json
import re

import pytest
from django.conf import settings as site_settings
from django.core import mail
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.test import Client
from django.utils import translation

from sitekit.languages import limit_languages, offered_languages
from sitekit.models import LanguageLimit
from tests.conftest import PASSWORD
from wordlesite import environment
from wordlesite.languages.models import LanguageChoice

pytestmark = pytest.mark.django_db
LIMIT_PAGE = "/admin/languages/offeredlanguages/1/change/"
# Django lacks Klingon, so no translator can add it and fail these tests.
LACKING = "tlh"


def language_of(client, accepts="", path="/leaderboard/"):
    page = client.get(path, headers={"Accept-Language": accepts}, follow=True)
    return re.search(r'<html lang="([^"]+)"', page.text)[1]


def choose(client, code):
    return client.post("/language/", {"language": code})


@pytest.fixture
def limit(django_capture_on_commit_callbacks):
    def to(*codes):
        with django_capture_on_commit_callbacks(execute=True):
            limit_languages(codes)

    return to


@pytest.mark.parametrize(
    ("accepts", "language"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        (f"{LACKING},es-419;q=0.7,de;q=0.5", "es"),
        ("en-US,de;q=0.9", "en"),
        ("de;q=0.2,HE", "he"),
        ("de;q=0", "es"),
        (LACKING, "es"),
        ("*", "es"),
        ("../../de", "es"),
        ("", "es"),
    ],
)
def test_the_browsers_language_comes_before_the_sites(client, settings, accepts, language):
    settings.PAGES_LANGUAGE = "es"
    assert language_of(client, accepts) == language


def test_a_page_says_its_language_and_direction_and_leaves_none_behind(client):
    page = client.get("/leaderboard/", headers={"Accept-Language": "he"})
    assert '<html lang="he" dir="rtl">' in page.text
    assert page["Content-Language"] == "he"
    assert "Accept-Language" in page["Vary"]
    assert translation.get_language() == "en"


def test_a_choice_stays_in_the_browser_until_it_is_automatic_again(client):
    choose(client, "he")
    assert language_of(client, "de") == "he"
    choose(client, "")
    assert language_of(client, "de") == "de"


def test_an_accounts_choice_follows_it_to_another_browser_and_is_in_its_data(client_of, user):
    laptop, phone = client_of(user), client_of(user)
    choose(phone, "es")
    choose(laptop, "he")
    assert language_of(phone, "de") == "he"
    assert json.loads(phone.get("/accounts/data/").text)["language"] == "he"


def test_automatic_reaches_the_browser_in_which_the_account_chose_before(client_of, user):
    phone, laptop = client_of(user), client_of(user)
    choose(phone, "he")
    choose(laptop, "")
    assert language_of(phone, "es") == "es"


def test_the_error_page_has_a_language_when_the_account_cannot_be_read(client_of, user):
    def fail(*_):
        raise OperationalError

    client = client_of(user)
    assert language_of(client, "de") == "de"
    client.raise_request_exception = False
    with connection.execute_wrapper(fail):
        page = client.get("/leaderboard/", headers={"Accept-Language": "de"})
    assert page.status_code == 500
    assert '<html lang="de"' in page.text


def test_a_choice_comes_along_at_sign_up_but_not_into_another_persons_account(client, user):
    choose(client, "he")
    client.post("/accounts/login/", {"login": "ada", "password": PASSWORD})
    client.post("/accounts/logout/")
    client.post("/accounts/signup/", {"username": "grace", "password1": PASSWORD})
    assert list(LanguageChoice.objects.values_list("user__username", "code")) == [("grace", "he")]


def test_a_stranger_to_a_members_site_can_choose(client, settings):
    settings.MEMBERS_ONLY = True
    choose(client, "de")
    assert language_of(client) == "de"
    assert client.get("/language/scripts/de.js").status_code == 200


def test_a_choice_needs_the_csrf_token_that_a_get_gives():
    client = Client(enforce_csrf_checks=True)
    assert choose(client, "de").status_code == 403
    token = client.get("/language/").cookies["csrftoken"].value
    sent = client.post("/language/", {"language": "de"}, headers={"X-CSRFToken": token})
    assert sent.status_code == 204


def test_a_language_outside_the_limit_is_passed_over_but_not_forgotten(client_of, user, limit):
    choose(client := client_of(user), "he")
    limit("en", "es")
    assert language_of(client, "de,es;q=0.5") == "es"
    assert choose(client, "de").status_code == 400
    limit("en", "he")
    assert language_of(client) == "he"


def test_with_one_language_there_is_nothing_to_choose(client, limit):
    assert 'class="languages"' in client.get("/").text
    limit("de")
    assert language_of(client, "en") == "de"
    assert 'class="languages"' not in client.get("/").text


def test_an_admin_sets_the_limit(admin_client, django_capture_on_commit_callbacks):
    def save(*codes):
        with django_capture_on_commit_callbacks(execute=True):
            return admin_client.post(LIMIT_PAGE, {"codes": codes})

    page = admin_client.get("/admin/languages/offeredlanguages/", follow=True)
    assert page.text.count(" checked") == len(site_settings.LANGUAGES)
    assert all(f" {name}</label>" in page.text for name in ("German", "Spanish", "Hebrew"))
    assert "Tick at least one language." in save().text
    save("he", "de")
    assert list(offered_languages()) == ["de", "he"]
    save(*dict(site_settings.LANGUAGES))
    assert LanguageLimit.objects.get().codes == []


@pytest.mark.parametrize("path", ["/arena/", "/arena/nowhere/", "/admin/", "/api/v1/docs/"])
def test_the_arena_and_the_admin_stay_in_english(admin_client, settings, limit, path):
    settings.LANGUAGE_CODE = settings.PAGES_LANGUAGE = "he"
    limit("he")
    choose(admin_client, "he")
    assert language_of(admin_client, "he", path) == "en"


def test_the_api_speaks_english_unless_it_is_asked(client_of, user, settings):
    settings.PAGES_LANGUAGE = "de"
    choose(client := client_of(user), "de")
    replies = [
        client.get("/api/v1/nowhere/", headers={"Accept-Language": accepts}).json()
        for accepts in ("", LACKING, "es")
    ]
    assert {reply["code"] for reply in replies} == {"not_found"}
    assert [reply["message"][:11] for reply in replies] == ["There is no"] * 2 + ["Aquí no hay"]


def test_the_arenas_api_and_the_schema_stay_in_english_when_asked(client):
    for path in ("/api/v1/submissions/999/", "/api/v1/schema/"):
        assert client.get(path, headers={"Accept-Language": "de"}).text == client.get(path).text


def test_mail_is_in_its_accounts_language_or_else_the_requests(client, make_user, settings):
    settings.EMAIL_URL = "memorymail://"
    LanguageChoice.objects.create(user=make_user("ada", email="ada@example.com"), code="es")
    make_user("grace", email="grace@example.com")
    for address in ("ada@example.com", "grace@example.com"):
        client.post("/accounts/password/reset/", {"email": address}, HTTP_ACCEPT_LANGUAGE="de")
    assert [message.subject for message in mail.outbox] == [
        "[Wordlesite] Restablecer la contraseña",
        "[Wordlesite] Passwort zurücksetzen",
    ]


def test_the_scripts_messages_are_ours_alone_and_the_same_for_every_reader(client):
    assert "/language/scripts/" not in client.get("/").text
    page = client.get("/", headers={"Accept-Language": "de"})
    script = client.get(re.search(r"/language/scripts/de.js\?v=\w+", page.text)[0])
    assert '"Copied": "Kopiert"' in script.text
    assert "Choose all" not in script.text
    assert "immutable" in script["Cache-Control"]
    assert "Cookie" not in script.get("Vary", "")
    assert client.get(f"/language/scripts/{LACKING}.js").status_code == 404


def test_a_browser_stores_the_offline_page_again_in_a_new_language(client):
    before = client.get("/service-worker.js").text
    choose(client, "he")
    assert client.get("/service-worker.js").text != before


@pytest.mark.parametrize(("value", "code"), [("", "en"), ("en-us", "en"), ("de_AT", "de")])
def test_language_code_may_name_a_region(monkeypatch, value, code):
    monkeypatch.setenv("LANGUAGE_CODE", value)
    assert environment.pages_language(site_settings.LANGUAGES) == code


def test_a_language_code_that_we_lack_is_refused_with_those_that_we_have(monkeypatch):
    monkeypatch.setenv("LANGUAGE_CODE", LACKING)
    with pytest.raises(ImproperlyConfigured, match=f"one of en, .*he.*, not '{LACKING}'"):
        environment.pages_language(site_settings.LANGUAGES)
