"""A whole site under /wordle/, behind an nginx that passes nothing else on."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.browser.board import guess, open_game
from tests.stack.client import PASSWORD
from tests.stack.fixtures import embedded_only, skipping_if_not_installed
from tests.stack.nginx import Nginx

# What another Django site at the host's root leaves in the browser.
NEIGHBOURS_COOKIES = {"sessionid": "n" * 32, "csrftoken": "n" * 32, "messages": "theirs"}


@pytest.fixture
def home(site):
    with skipping_if_not_installed():
        nginx = Nginx(site, prefix="/wordle")
    site.start(HTTPS="on", ALLOWED_HOSTS="127.0.0.1", URL_PREFIX="/wordle", WEB_PROCESSES="1")
    with nginx:
        yield f"{nginx.url}/wordle/"


def play_share_and_review(page, site, home):
    open_game(page, home.rstrip("/"))
    guess(page, "salet", site.answer())
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"\n\n{home}")
    page.get_by_role("link", name="Review").last.click()
    expect(page.locator("main")).to_contain_text("luck")


def sign_up_and_start_a_league(page, home):
    page.goto("accounts/signup/")
    page.get_by_label("Name").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator("#board .tile[data-colour]")).to_have_count(10)
    page.goto("leagues/")
    page.get_by_label("Name").fill("Office")
    page.get_by_label("Name").press("Enter")
    assert page.locator("input[readonly]").input_value().startswith(f"{home}leagues/")


def submit_a_tree(page):
    page.goto("arena/submit/")
    tree = optimal_tree(Rulebook.GOLF).to_text().encode()
    page.get_by_label("File").set_input_files(
        {"name": "best.txt", "mimeType": "text/plain", "buffer": tree}
    )
    page.get_by_role("radio", name="Golf").check()
    page.get_by_role("button", name="Submit").click()
    expect(page.locator(".entry-heading")).to_contain_text("accepted")


def look_at_the_admin_and_the_api(page, site):
    site.query("UPDATE auth_user SET is_staff = true, is_superuser = true")
    page.goto("api/v1/docs/")
    expect(page.locator(".opblock-summary-path").first).to_contain_text("/wordle/api/v1/")
    page.goto("admin/")
    page.get_by_role("link", name="View site").click()
    expect(page.locator("#board")).to_be_visible()


@embedded_only
def test_every_request_and_cookie_stays_under_the_prefix(site, home, open_page):
    page = open_page(
        home, ignore_https_errors=True, permissions=["clipboard-read", "clipboard-write"]
    )
    page.context.add_cookies(
        [
            {"name": name, "value": value, "domain": "127.0.0.1", "path": "/"}
            for name, value in NEIGHBOURS_COOKIES.items()
        ]
    )
    replies = []
    page.on("response", replies.append)

    play_share_and_review(page, site, home)
    sign_up_and_start_a_league(page, home)
    submit_a_tree(page)
    look_at_the_admin_and_the_api(page, site)
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    page.goto("accounts/logout/")
    page.get_by_role("button", name="Sign out").click()
    expect(page).to_have_url(home)

    assert [reply.url for reply in replies if reply.status >= 400] == []
    assert {urlsplit(reply.url).path.split("/")[1] for reply in replies} == {"wordle"}
    assert manifest["start_url"] == manifest["scope"] == "/wordle/"
    assert all(page.request.get(icon["src"]).ok for icon in manifest["icons"])
    cookies = page.context.cookies()
    outside = {each["name"]: each["value"] for each in cookies if each["path"] != "/wordle/"}
    assert outside == NEIGHBOURS_COOKIES
    assert {each["name"] for each in cookies if each["path"] == "/wordle/"} == {
        "csrftoken",
        "visitor",
    }
