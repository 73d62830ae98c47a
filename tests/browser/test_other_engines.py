"""One whole game in each engine other than Chromium."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from games.models import Game
from tests.browser.other_engines import firefox, webkit
from tests.games.factories import make_puzzle
from tests.stack.fixtures import skipping_if_not_installed
from tests.stack.waiting import wait_for

pytestmark = pytest.mark.extended

COLOURS = """
return [...document.querySelectorAll("#board .tile")].map(tile => tile.dataset.colour).join("")
"""


@pytest.fixture(params=[firefox, webkit])
def driver(request, live_server, transactional_db, tmp_path):
    with skipping_if_not_installed(), request.param(tmp_path) as driver:
        yield driver


def find(driver, selector):
    return driver.find_element(By.CSS_SELECTOR, selector)


def press(driver, *keys):
    ActionChains(driver).send_keys(*keys).perform()


def wait_for_colours(driver, expected):
    wait_for(lambda: len(driver.execute_script(COLOURS)) >= len(expected))
    assert driver.execute_script(COLOURS) == expected


def test_a_game_is_typed_reloaded_tapped_and_won(driver, live_server):
    make_puzzle("rebus")
    driver.get(f"http://127.0.0.1:{live_server.thread.port}/")
    wait_for(lambda: driver.find_elements(By.CSS_SELECTOR, "dialog[open]"))
    press(driver, Keys.ESCAPE)
    wait_for(lambda: not driver.find_elements(By.CSS_SELECTOR, "dialog[open]"))
    press(driver, "arisx", Keys.BACKSPACE, "e", Keys.RETURN)
    wait_for_colours(driver, "BYBYY")

    driver.refresh()
    wait_for_colours(driver, "BYBYY")
    for key in [*"rebus", "Enter"]:
        find(driver, f'#keyboard [data-key="{key}"]').click()
    wait_for_colours(driver, "BYBYYGGGGG")
    wait_for(find(driver, "#result").is_displayed)
    assert find(driver, "#line").text == "1 played · 2.0 average"
    assert Game.objects.get().words == ["arise", "rebus"]
