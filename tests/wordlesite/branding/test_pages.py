import re
from io import BytesIO

import pytest
from django.contrib.auth.models import AnonymousUser, Permission
from django.core.cache import cache
from django.db import OperationalError, connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.urls import resolve, reverse
from PIL import Image

from tests.games.factories import make_puzzle
from tests.wordlesite.branding.pictures import BLUE, RED, oval, saved, send, upload
from wordlesite.branding import admin, appearance
from wordlesite.branding.logos import draw_logo
from wordlesite.branding.models import Branding, Page, Picture

BRANDING_URL = re.compile(r'"(/branding/[^"]+)"')


@pytest.fixture
def change(admin_client, django_capture_on_commit_callbacks):
    def sending(**fields):
        with django_capture_on_commit_callbacks(execute=True):
            return send(admin_client, **fields)

    return sending


@pytest.fixture
def pages(db):
    Page.objects.create(title="Imprint", slug="imprint", text="# Who\n<b>Acme</b> *Ltd*")
    Page.objects.create(title="Prizes", slug="prizes", text="A mug.", members_only=True)


def logo(colour=RED):
    return upload(saved(oval(colour)))


def test_with_nothing_set_a_page_asks_for_nothing_more(client, db):
    text = client.get("/accounts/login/").text
    assert "icons/icon.svg" in text
    assert not re.search("branding|announcement|page-links|menu-pages", text)


def test_the_games_page_asks_the_database_for_none_of_it(client, change, pages):
    make_puzzle()
    change(logo=logo(), accent="#039", announcement="Cake at four")
    client.get("/")
    with CaptureQueriesContext(connection) as queries:
        assert "Cake at four" in client.get("/").text
    assert len(queries) > 0
    assert "branding_" not in str(queries.captured_queries)


def test_a_change_shows_at_once_and_so_does_its_removal(client, change):
    client.get("/practice/")
    change(logo=logo(), accent="#039", announcement="[Cake](https://example.org/) <b>now</b>")
    text = client.get("/practice/").text
    assert '<a href="https://example.org/">Cake</a> &lt;b&gt;now' in text
    assert len(BRANDING_URL.findall(text)) == 4
    change(remove_logo="on")
    assert not re.search("branding|announcement", client.get("/practice/").text)
    assert not Picture.objects.exists()


def test_an_address_is_kept_for_good_only_while_its_version_is_the_present_one(client, change):
    change(logo=logo(), accent="#039")
    old = BRANDING_URL.findall(client.get("/practice/").text)
    assert all("immutable" in client.get(url)["Cache-Control"] for url in old)
    change(logo=logo(BLUE), accent="#900")
    assert not set(old) & set(BRANDING_URL.findall(client.get("/practice/").text))
    assert {client.get(url)["Cache-Control"] for url in old} == {"no-cache"}


def test_the_manifests_icons_are_pngs_of_their_stated_size(client, change):
    change(logo=logo())
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert len({icon["src"] for icon in icons}) == 4
    for icon in icons:
        reply = client.get(icon["src"])
        assert (reply["Content-Type"], reply["X-Content-Type-Options"]) == ("image/png", "nosniff")
        assert "{}x{}".format(*Image.open(BytesIO(reply.content)).size) == icon["sizes"]


def test_the_logo_is_drawn_once_and_before_any_lock(transactional_db, admin_client, monkeypatch):
    in_transaction = []

    def watched(picture):
        in_transaction.append(connection.in_atomic_block)
        return draw_logo(picture)

    monkeypatch.setattr(admin, "draw_logo", watched)
    send(admin_client, logo=logo())
    assert in_transaction == [False]


def test_saving_the_colour_keeps_the_logo(change):
    change(logo=logo())
    change(accent="#039")
    assert appearance.current().has_logo


def test_a_refused_form_saves_nothing_and_says_that_the_file_must_be_chosen_again(change):
    text = change(logo=logo(), accent="#ffcc00", announcement="Cake at four").text
    assert all(part in text for part in ("contrast of 1.51", "choose this file again", "Cake at"))
    assert Branding.objects.values_list("accent", "announcement").get() == ("", "")
    assert not Picture.objects.exists()


def test_a_new_logo_and_its_removal_are_not_taken_together(change):
    change(logo=logo())
    assert "not both" in change(logo=logo(BLUE), remove_logo="on").text


def test_staff_who_may_only_look_see_it_and_change_nothing(change, make_user, client_of):
    change(logo=logo(), accent="#039")
    clerk = make_user("clerk", is_staff=True)
    clerk.user_permissions.add(Permission.objects.get(codename="view_branding"))
    listing = reverse("admin:branding_branding_changelist")
    assert "#003399" in client_of(clerk).get(listing, follow=True).text
    assert send(client_of(clerk), accent="#900").status_code == 403


@pytest.mark.parametrize("path", ["/", "/accounts/login/", "/leaderboard/", "/no-such-page/"])
def test_every_page_links_to_the_open_pages_from_its_menu_and_its_foot(client, pages, path):
    make_puzzle()
    text = client.get(path).text
    assert text.count('href="/pages/imprint/"') == 2
    assert "Prizes" not in text


def test_a_page_is_markdown_in_which_html_stays_text(client, pages):
    text = client.get("/pages/imprint/").text
    assert "<h2>Who</h2>\n<p>&lt;b&gt;Acme&lt;/b&gt; <em>Ltd</em>" in text


def test_a_members_page_looks_absent_until_sign_in(client, client_of, user, pages):
    hidden, absent = client.get("/pages/prizes/"), client.get("/pages/absent/")
    assert hidden.status_code == absent.status_code == 404
    assert hidden.text.replace("prizes", "absent") == absent.text
    assert "A mug." in client_of(user).get("/pages/prizes/").text
    assert "Prizes" in client_of(user).get("/practice/").text


def test_a_page_that_an_admin_adds_or_deletes_shows_in_the_links_at_once(
    client, admin_client, django_capture_on_commit_callbacks
):
    client.get("/practice/")
    with django_capture_on_commit_callbacks(execute=True):
        page = {"title": "Imprint", "slug": "imprint", "text": "Acme", "position": 0}
        admin_client.post("/admin/branding/page/add/", page)
    assert "Imprint" in client.get("/practice/").text
    with django_capture_on_commit_callbacks(execute=True):
        chosen = {"action": "delete_selected", "_selected_action": Page.objects.get().pk}
        admin_client.post("/admin/branding/page/", chosen | {"post": "yes"})
    assert "Imprint" not in client.get("/practice/").text


def test_a_stranger_gets_the_logo_and_the_open_pages_but_no_menu_notice_or_preview(
    rf, change, pages
):
    change(logo=logo(), announcement="Cake at four")
    request = rf.get("/")
    request.user, request.is_stranger = AnonymousUser(), True
    text = render_to_string("base.html", request=request)
    assert all(part in text for part in ("<title>", "branding/logo.png", "Imprint", "Sign in"))
    assert not re.search("Cake|Leaderboard|Prizes|og:|description", text)


@pytest.mark.parametrize(
    "path",
    [
        "/health/",
        "/manifest.webmanifest",
        "/branding/logo.png",
        "/branding/accent.css",
        "/pages/a/",
    ],
)
def test_what_a_stranger_needs_is_marked_as_open(path):
    assert resolve(path).func.login_required is False


def test_error_pages_keep_the_logo_when_the_database_is_away(client, change):
    def fail(*_):
        raise OperationalError

    change(logo=logo())
    client.get("/practice/")
    cache.clear()
    with connection.execute_wrapper(fail):
        assert "branding/logo.png" in client.get("/no-such-page/").text
    with CaptureQueriesContext(connection) as queries:
        assert "branding/logo.png" in render_to_string("500.html")
    assert len(queries) == 0
