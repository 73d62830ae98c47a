"""A contest from its making to its CSV, with a real worker and scheduler."""

import csv
from collections import defaultdict

from playwright.sync_api import expect

from solver.feedback import history_of
from solver.words import ANSWERS
from tests.browser.steps import assert_sound
from tests.stack.client import PASSWORD
from tests.stack.fixtures import embedded_only
from tests.stack.programs import FIRST_CANDIDATE

LISTS = {"Practice answers": ANSWERS[::30], "Sealed answers": ANSWERS[15::30]}
A_TEACHER = f"""
from django.contrib.auth.models import Permission

teacher = User.objects.create_user("teacher", password={PASSWORD!r})
teacher.user_permissions.add(Permission.objects.get(codename="add_contest"))
"""
MEMORISER = """
def guess(history, candidates):
    return MOVES.get(" ".join(sorted(candidates))) or min(candidates, key=lambda w: len(set(w)))
"""


def good_moves(candidates):
    def groups(guess):
        found = defaultdict(list)
        for answer in sorted(set(candidates) - {guess}):
            found[tuple(history_of([guess], answer))].append(answer)
        return list(found.values())

    best = max(candidates, key=lambda guess: len(groups(guess)))
    moves = {" ".join(sorted(candidates)): best}
    for group in groups(best):
        moves |= good_moves(group)
    return moves


def as_file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def give_name_and_password(page, name, button):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name=button).click()


def make_the_contest(page):
    page.goto("/accounts/login/?next=/arena/contests/")
    give_name_and_password(page, "teacher", "Sign in")
    page.get_by_role("link", name="New contest").click()
    expect(page.get_by_label("Time zone")).to_have_value("America/New_York")
    page.get_by_label("Name").fill("Autumn term")
    page.get_by_label("Closes").fill("2036-07-01T18:00")
    page.reload()
    expect(page.get_by_text("Your draft is back")).to_be_visible()
    assert_sound(page)
    for label, words in LISTS.items():
        page.get_by_label(label).set_input_files(as_file("words.txt", "\n".join(words)))
    page.get_by_role("button", name="Make the contest").dblclick()
    expect(page.locator("time")).to_contain_text("18:00")
    return page.get_by_label("Invite link").input_value()


def join_and_submit(page, link, name, source):
    page.goto(link)
    page.get_by_role("link", name="Sign up to join").click()
    give_name_and_password(page, name, "Sign up")
    page.get_by_role("button", name="Join the contest").click()
    expect(page.locator("time")).to_contain_text("2 Jul 2036, 07:00")
    address = page.url
    if source:
        page.get_by_role("link", name="Submit a program").click()
        page.get_by_label("File").set_input_files(as_file(f"{name}-bot.py", source))
        page.get_by_role("button", name="Submit").click()
        expect(page.locator(".entry-heading")).to_contain_text("accepted")
        page.goto(address)


@embedded_only
def test_a_memorised_list_wins_practice_and_loses_the_final(site, open_page):
    site.python(A_TEACHER)
    site.start()
    teacher = open_page(site.url, timezone_id="America/New_York")
    link = make_the_contest(teacher)

    memoriser = f"MOVES = {good_moves(LISTS['Practice answers'])}{MEMORISER}"
    for name, source in {"cy": None, "ada": FIRST_CANDIDATE, "bo": memoriser}.items():
        member = open_page(site.url, timezone_id="Asia/Tokyo")
        join_and_submit(member, link, name, source)
    standings = member.locator("#standings tbody tr")
    expect(standings).to_contain_text(["1 bo", "2 ada", "cy"], use_inner_text=True)
    member.get_by_role("button", name="Keep bo-bot").click()
    expect(member.get_by_text("You have chosen your final program")).to_be_visible()
    assert_sound(member)

    teacher.reload()
    teacher.get_by_text("Close it now").click()
    assert_sound(teacher)
    teacher.get_by_label("No more programs").check()
    teacher.get_by_role("button", name="Close the contest").click()
    # The page follows the judging by itself.
    expect(teacher.get_by_role("heading", name="Final standings")).to_be_visible()
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Download the results").click()
    rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert [(row["name"], row["rank"], row["practice_rank"]) for row in rows] == [
        ("ada", "1", "2"),
        ("bo", "2", "1"),
        ("cy", "", ""),
    ]
    teacher.get_by_role("link", name="Submissions").click()
    assert_sound(teacher)
    member.reload()
    expect(member.locator(".goal")).to_contain_text("The line to reach")
    expect(standings).to_contain_text(["1 ada", "2 bo", "cy"], use_inner_text=True)
    assert_sound(member)
