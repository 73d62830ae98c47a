"""Playing and reading the game page as a person does."""

from playwright.sync_api import expect


def open_game(page, path="/"):
    page.goto(path)
    page.keyboard.press("Escape")


def row(page, number):
    return page.locator("#board .row").nth(number - 1)


def key(page, name):
    return page.locator(f'#keyboard [data-key="{name}"]')


def guess(page, *words):
    """Type each word, and wait until the server has coloured it."""
    for word in words:
        coloured = page.locator("#board .tile[data-colour]")
        before = coloured.count()
        page.keyboard.type(f"{word}\n")
        expect(coloured).to_have_count(before + row(page, 1).locator(".tile").count())


def colours(page, number):
    return row(page, number).evaluate(
        "row => [...row.children].map(t => t.dataset.colour).join('')"
    )


def hard_mode_switch(page):
    page.get_by_role("button", name="Settings").click()
    return page.get_by_role("switch", name="Hard mode")
