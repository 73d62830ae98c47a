"""Forms under a double click, a reload, Back and being signed out."""

from playwright.sync_api import expect

from games.leagues.membership import create_league, join_league
from games.models import Game, League
from tests.browser.board import guess, open_game
from tests.browser.steps import assert_sound, sign_in
from tests.conftest import PASSWORD
from tests.games.factories import make_puzzle, new_visitor, play


def test_a_double_click_and_back_make_one_league(page, user):
    sign_in(page, user)
    page.goto("/leagues/")
    page.get_by_label("League name").fill("Office")
    page.get_by_role("button", name="Start the league").dblclick()
    expect(page.locator("h1")).to_have_text("Office")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Leagues")
    expect(page.get_by_label("League name")).to_be_empty()
    assert League.objects.count() == 1


def test_a_double_click_shows_the_key_and_a_reload_makes_no_second_token(page, user):
    sign_in(page, user)
    page.goto("/accounts/")
    page.get_by_label("Token name").fill("laptop")
    page.get_by_role("button", name="Make a token").dblclick()
    expect(page.get_by_label("Copy your new key")).to_be_visible()
    page.reload()
    expect(page.get_by_text("it was not done again")).to_be_visible()
    assert user.api_tokens.count() == 1


def test_an_invitation_names_the_league_and_sign_up_leads_back_to_it(page, user):
    page.goto(f"/leagues/join/{create_league(user, 'Office').invite_code}/")
    expect(page.locator("h1")).to_have_text("Join Office?")
    page.get_by_role("link", name="Sign up to join").click()
    page.get_by_label("Name").fill("grace")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    page.get_by_role("button", name="Join the league").click()
    expect(page.locator(".members bdi")).to_have_text(["ada", "grace"])


def sign_in_by_form(page):
    page.get_by_label("Name").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()


def press_signed_out_and_sign_in(page, button):
    page.context.clear_cookies(name="sessionid")
    page.get_by_role("button", name=button).click()
    page.locator("main").get_by_role("link", name="sign in").click()
    sign_in_by_form(page)


def test_a_form_sent_while_signed_out_leads_through_sign_in_to_its_page(page, user):
    sign_in(page, user)
    page.goto(create_league(user, "Office").get_absolute_url())
    press_signed_out_and_sign_in(page, "Renew the invite link")
    expect(page.locator("h1")).to_have_text("Office")


def test_a_leagues_name_outlasts_being_signed_out(page, user):
    sign_in(page, user)
    page.goto("/leagues/")
    page.get_by_label("League name").fill("Office")
    press_signed_out_and_sign_in(page, "Start the league")
    expect(page.get_by_label("League name")).to_have_value("Office")


def test_being_signed_out_in_the_middle_of_a_game_is_said(page, user):
    play(make_puzzle(), ["arise"], new_visitor(user))
    sign_in(page, user)
    open_game(page)
    page.context.clear_cookies(name="sessionid")
    page.keyboard.type("route\n")
    expect(page.locator("#toast")).to_contain_text("You are signed out")
    assert [game.words for game in Game.objects.all()] == [["arise"]]


def test_a_win_made_signed_out_is_kept_at_sign_in_and_the_page_says_so(page, user):
    play(make_puzzle(), ["arise"], new_visitor(user))
    open_game(page)
    guess(page, "fuzzy", "jiffy", "rebus")
    page.goto("/accounts/login/")
    sign_in_by_form(page)
    expect(page.get_by_text("The game that you played here is kept")).to_be_visible()
    expect(page.locator("#board .tile[data-colour]")).to_have_count(15)


def test_a_form_that_fails_the_csrf_check_works_after_the_way_back(page, user):
    page.goto("/accounts/login/?next=/leagues/")
    page.context.clear_cookies(name="csrftoken")
    sign_in_by_form(page)
    expect(page.locator("h1")).to_have_text("Forbidden")
    assert_sound(page)
    page.get_by_role("link", name="Back to the form").click()
    sign_in_by_form(page)
    expect(page.locator("h1")).to_have_text("Leagues")


def test_a_member_is_removed_once_and_only_after_a_question(page, user, make_user):
    join_league(league := create_league(user, "Office"), make_user("grace"))
    sign_in(page, user)
    page.goto(league.get_absolute_url())
    page.get_by_role("button", name="Remove grace").click()
    expect(page.locator("h1")).to_have_text("Remove grace from Office?")
    assert_sound(page)
    page.get_by_role("button", name="Remove them").dblclick()
    expect(page.get_by_text("grace is out of the league")).to_be_visible()
    expect(page.locator(".members bdi")).to_have_text(["ada"])
