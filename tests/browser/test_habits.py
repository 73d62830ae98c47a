from random import Random

from playwright.sync_api import expect

from games.models import KeptGame, PracticeGame
from solver.casual import casual_game
from solver.words import ANSWERS
from tests.browser.board import guess
from tests.browser.steps import assert_sound, sign_in
from tests.games.factories import new_visitor
from tests.games.review.habits.players import store


def test_from_a_backlog_to_a_finding_and_its_replay(page, user):
    chance = Random(0)
    games = [(casual_game(answer, chance), answer) for answer in chance.sample(ANSWERS, 130)]
    store(new_visitor(user), games)
    sign_in(page, user)
    page.goto("/me/habits/")
    expect(page.get_by_text("Practice games: 130.")).to_be_visible()
    expect(page.get_by_text("Most worth changing")).to_be_visible()
    page.get_by_text("The figures", exact=True).click()
    assert_sound(page)

    page.get_by_role("button", name="Play again from").first.dblclick()
    page.wait_for_url("**/practice/*/")
    replay = PracticeGame.objects.get(counts=False)
    expect(page.locator("#board .tile[data-colour]")).to_have_count(5 * replay.given_rows)
    assert_sound(page)
    guess(page, replay.answer)
    page.get_by_role("link", name="Back to my habits").click()
    expect(page.get_by_text("Practice games: 130.")).to_be_visible()


def test_a_browser_keeps_a_game_and_removes_it(page):
    page.goto("/review/?words=flier+share+scare+guess+stare")
    assert_sound(page)
    page.get_by_role("button", name="Keep this game").dblclick()
    expect(page.get_by_text("Game kept.")).to_be_visible()
    page.get_by_role("link", name="Your habits", exact=True).last.click()
    expect(page.get_by_role("heading", name="Too few games to tell")).to_be_visible()
    assert KeptGame.objects.count() == 1
    assert_sound(page)
    page.get_by_role("link", name="Kept games").click()
    page.wait_for_url("**/kept/")
    assert_sound(page)
    page.get_by_role("button", name="Remove STARE").dblclick()
    expect(page.get_by_text("have kept 0")).to_be_visible()
