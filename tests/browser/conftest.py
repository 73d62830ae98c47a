import random
import shutil
import time

import pytest
from django.core.servers.basehttp import ServerHandler
from playwright.sync_api import expect, sync_playwright

from tests.stack.waiting import PATIENCE_SECONDS

# Playwright's own 5 s, and 30 s for an action, can be less than one slow reply on a busy machine.
PATIENCE_MS = PATIENCE_SECONDS * 1000
expect.set_options(timeout=PATIENCE_MS)

QUIET_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# The shell draws no window around a page, which is most of the cost of opening one.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
LATENESS_SECONDS = (0.05, 0.3)


@pytest.fixture(autouse=True)
def late_replies(request, monkeypatch):
    """A test that forgets to wait for a page fails seldom on loopback, and often with these."""
    reply = ServerHandler.run

    def reply_late(handler, application):
        time.sleep(random.uniform(*LATENESS_SECONDS))
        reply(handler, application)

    if request.config.getoption("--late-replies"):
        monkeypatch.setattr(ServerHandler, "run", reply_late)


@pytest.fixture(scope="package")
def browser():
    path = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if path is None:
        pytest.skip("Chromium is not installed")
    # Playwright keeps an event loop in this thread, which Django takes for async code.
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser):
    """Opens pages, each as a new visitor. A script error or a CSP violation fails the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_at(base_url, **options):
        defaults = {"viewport": {"width": 390, "height": 760}, "reduced_motion": "reduce"}
        # Its requests would pass by `page.route`, and outlast a test's database.
        defaults["service_workers"] = "block"
        contexts.append(browser.new_context(base_url=base_url, **defaults | options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", note_violation)
        return page

    yield open_at
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(live_server, transactional_db, open_page):
    return open_page(live_server.url)
