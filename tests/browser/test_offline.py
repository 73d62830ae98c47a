"""A real web process that goes away: a browser's own offline switch does not reach its workers."""

from playwright.sync_api import expect

from tests.browser.board import guess, open_game
from tests.browser.steps import assert_sound
from tests.stack.fixtures import embedded_only

STORED_PATHS = """async () => {
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return requests.flat().map((request) => new URL(request.url).pathname);
}"""


@embedded_only
def test_with_no_connection_our_page_says_so_and_goes_on_when_it_is_back(site, open_page):
    site.environment |= {"URL_PREFIX": "/wordle", "WEB_PROCESSES": "1"}
    serve = site.start("web")
    page = open_page(f"{site.url}/wordle/", service_workers="allow")
    open_game(page, "./")
    guess(page, site.misses()[0])
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.reload()
    stored = page.evaluate(STORED_PATHS)
    assert [path for path in stored if "/static/" not in path] == ["/wordle/offline/"]

    serve.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto("./")
    expect(page.get_by_role("heading")).to_have_text("No connection")
    expect(page.get_by_role("button", name="Try now")).to_have_css("border-radius", "24px")
    assert_sound(page)
    site.start("web")
    expect(page.locator("#board .tile[data-colour]")).to_have_count(5)
