"""Accounts, mail, error pages and what stands around every page."""

import re

from django.core import mail
from django.test import override_settings
from django.views.defaults import server_error

from tests.conftest import PASSWORD
from wordlesite.accounts.models import SignUpSwitch
from wordlesite.branding.models import Branding, Page

NEW = {"password1": "zzlong zzand zzrare", "password2": "zzlong zzand zzrare"}


def walk(visit, client_of, make_user):
    user = make_user("zzada", email="zzada@example.com")
    Branding.objects.create(announcement="zznews")
    Page.objects.create(slug="rules", title="zzrules", text="zztext")
    for part in (entrance, single_sign_on, errors, reset):
        part(visit, client_of(None))
    user.refresh_from_db()
    user.set_password(PASSWORD)
    user.save()
    account(visit, client_of(user))


def entrance(visit, client):
    for page in ("login", "signup", "inactive", "password/reset", "invitation/zz"):
        visit(client.get(f"/accounts/{page}/"))
    visit(client.post("/accounts/login/", {}))
    visit(client.post("/accounts/login/", {"login": "zzada", "password": "zzwrong"}))
    for name, address, password in [
        ("zzada", "zzada@example.com", "123456"),
        ("z" * 30, "zzbad", "zzbob@example.com"),
        ("zz zz", "", "zz"),
        ("house", "", "zz\0"),
        ("zzcharlotte", "", "zzcharlotte"),
    ]:
        fields = {"username": name, "email": address, "password1": password}
        visit(client.post("/accounts/signup/", fields))
    with override_settings(MEMBERS_ONLY=True):
        visit(client.get("/", follow=True))
        visit(client.get("/accounts/signup/"))
        visit(client.get("/api/v1/puzzles/today/"))
    with override_settings(PASSWORDS=False):
        visit(client.get("/accounts/login/"))
        visit(client.get("/accounts/signup/"))
    SignUpSwitch.objects.update_or_create(pk=1, defaults={"is_open": False})
    visit(client.get("/accounts/signup/"))


@override_settings(OIDC_URL="https://id.example.com")
def single_sign_on(visit, client):
    """With no client's id, so nothing is sent to that address."""
    visit(client.get("/accounts/login/"))
    visit(client.post("/accounts/sso/"))
    visit(client.get("/accounts/sso/callback/"))


def errors(visit, client):
    visit(absent := client.get("/nowhere/"))
    visit(client.get("/pages/rules/"))
    visit(client.get("/pages/absent/"))
    visit(client.get("/offline/"))
    visit(client.post("/language/", {"language": "zz"}))
    visit(client.post("/accounts/login/", {}, CONTENT_LENGTH=10**9))
    visit(client.get("/api/v1/leagues/"))
    visit(client.get("/api/v1/leagues/", headers={"Authorization": "Bearer zz"}))
    broken = server_error(absent.wsgi_request)
    broken.request = absent.request
    visit(broken)


@override_settings(EMAIL_URL="memorymail://")
def reset(visit, client):
    visit(client.get("/accounts/password/reset/"))
    visit(client.post("/accounts/password/reset/", {"email": "zzada@example.com"}, follow=True))
    visit(mail.outbox[0].subject)
    visit(mail.outbox[0].body)
    link = re.search(r"/accounts/\S+", mail.outbox[0].body)[0]
    visit(form := client.get(link, follow=True))
    visit(client.post(form.request["PATH_INFO"], NEW | {"password2": "zz"}))
    visit(client.post(form.request["PATH_INFO"], NEW, follow=True))
    visit(client.get(link, follow=True))


def account(visit, client):
    for page in ("", "email/", "delete/", "logout/", "password/change/", "password/reset/done/"):
        visit(client.get(f"/accounts/{page}"))
    visit(client.post("/accounts/", {"name": "z" * 50}))
    token = {"name": "zzlaptop", "csrfmiddlewaretoken": "zz"}
    visit(made := client.post("/accounts/", token))
    visit(client.post("/accounts/", token, follow=True))
    visit(client.post("/accounts/email/", {"email": "zz", "password": "zzwrong"}))
    visit(client.post("/accounts/email/", {"password": PASSWORD}, follow=True))
    visit(client.post("/accounts/password/change/", {"oldpassword": "zzwrong"}))
    visit(client.post("/accounts/password/change/", {"oldpassword": PASSWORD} | NEW, follow=True))
    visit(client.post(re.search(r"/accounts/tokens/\d+/revoke/", made.text)[0], follow=True))
    with override_settings(OIDC_URL="https://id.example.com"):
        visit(client.get("/accounts/"))
        visit(client.get("/accounts/sso/connect/"))
