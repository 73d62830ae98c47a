from playwright.sync_api import expect

from tests.browser.steps import assert_sound


def test_the_reference_tries_a_request_with_no_other_host_and_no_inline_code(page, live_server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    policy = page.goto("/api/v1/docs/").headers["content-security-policy"]
    route = page.locator('[data-path="/api/v1/puzzles/today/"]')
    expect(route).to_be_visible()
    assert_sound(page)
    route.click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("seconds_to_next_word")
    assert all(url.startswith(live_server.url) for url in asked)
    assert "unsafe" not in policy
    assert "data:" not in page.goto("/archive/").headers["content-security-policy"]
