from playwright.sync_api import expect

from games.leagues.membership import create_league, join_league
from games.models import Game, Player, Webhook
from tests.browser.steps import assert_sound, sign_in
from tests.games.factories import make_puzzles, noon_of


def test_an_office_reads_its_month_on_a_phone(page, user, django_user_model):
    league, puzzles = create_league(user, "Office"), make_puzzles(63)
    for number in range(24):
        name = f"Alexandra.Montgomery-{number:02}"
        join_league(league, member := django_user_model.objects.create(username=name))
    month = puzzles[31].date.replace(day=1)
    Game.objects.bulk_create(
        Game(player=player, puzzle=puzzle, guesses="crane,rebus", score=2, ranked=True, **moments)
        for player in [Player.objects.create(user=each) for each in (user, member)]
        for puzzle in puzzles
        for moments in [{"started_at": noon_of(puzzle), "finished_at": noon_of(puzzle)}]
    )
    sign_in(page, user)
    page.set_viewport_size({"width": 1280, "height": 700})
    page.goto(f"/leagues/{league.pk}/month/?month={month:%Y-%m}")
    table, fits = page.get_by_role("region", name="Scores"), "e => e.scrollWidth <= e.clientWidth"
    assert table.evaluate(fits)

    page.set_viewport_size({"width": 320, "height": 568})
    assert table.get_by_role("link", name=name).evaluate(fits)
    assert_sound(page)
    expect(table.locator("tfoot")).to_contain_text("28")
    table.get_by_role("link", name=name).click()
    assert_sound(page)
    page.locator("tbody a").first.click()
    expect(page.locator(".day-grids h2")).to_have_text([name, "ada"])
    assert_sound(page)


def test_a_webhook_is_saved_once_and_a_refused_address_stays_typed(page, user, settings):
    # No scheduler runs here, so nothing is sent.
    settings.CHAT_HOSTS = ["127.0.0.1:9"]
    sign_in(page, user)
    page.goto(f"/leagues/{create_league(user, 'Office').pk}/chat/")
    field, test = page.get_by_label("Webhook address"), page.get_by_role("button", name="test")
    field.fill("http://127.0.0.1:9/hook")
    test.click()
    expect(page.get_by_role("alert")).to_contain_text("starts with https://")
    expect(field).to_have_value("http://127.0.0.1:9/hook")
    field.fill("https://127.0.0.1:9/hook")
    test.dblclick()
    expect(page.get_by_text("A test is waiting")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)
    assert_sound(page)
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_text("no webhook now")).to_be_visible()
    assert not Webhook.objects.exists()
