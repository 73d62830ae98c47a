"""What browser tests do on any page."""

from axe_playwright_python.base import AxeResults
from axe_playwright_python.sync_playwright import Axe
from django.conf import settings
from django.test import Client

# With `preload`, axe would fetch stylesheets in a way that the CSP forbids.
FIND_VIOLATIONS = """
axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) => ({violations}))
"""


def sign_in(page, user):
    client = Client()
    client.force_login(user)
    name = settings.SESSION_COOKIE_NAME
    cookie = {"name": name, "value": client.cookies[name].value, "domain": "localhost", "path": "/"}
    page.context.add_cookies([cookie])


def assert_sound(page):
    """One h1, no sideways scrolling, and nothing for axe to report in light or dark."""
    # A click returns as soon as the next page begins to arrive.
    page.wait_for_load_state()
    assert page.locator("h1").count() == 1
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        results = AxeResults(page.evaluate(FIND_VIOLATIONS))
        assert results.violations_count == 0, f"{page.url}, {scheme}\n{results.generate_report()}"
