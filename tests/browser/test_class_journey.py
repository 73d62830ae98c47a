"""A class, from its roster to its marks. The test itself stands in for worker and scheduler."""

import csv

from django.utils import timezone
from playwright.sync_api import expect

from arena.contests.closing import GRACE, advance_contests
from arena.models.contests import Contest
from tests.arena.contests import factories
from tests.arena.factories import judge_all
from tests.arena.sandbox.programs import needs_sandbox
from tests.browser.steps import assert_sound, sign_in
from tests.browser.test_contest_journey import as_file, give_name_and_password
from tests.stack.programs import FIRST_CANDIDATE

ROSTER = """Student,ID,SIS User ID,SIS Login ID,Wordle (81)
    Points Possible,,,,10.00
"Lovelace, Ada",51,s1,ada@uni.example,
"Müller, Bo",52,s2,bo@uni.example,
"Young, Cy",53,s3,cy@uni.example,
"Zhang, Di",54,s4,di@uni.example,
"""
HAND_OUT = """# Assignment 3
Write `guess`, and **beat the starter**. <b>Work alone.</b>

| part | marks |
|---|--:|
| It is accepted | 6 |
| Its rank | 4 |
"""
ORIGINAL = """
def guess(history, candidates):
    counts = {}
    for word in candidates:
        for letter in set(word):
            counts[letter] = counts.get(letter, 0) + 1
    def worth(word):
        return sum(counts[letter] for letter in set(word)), word
    return max(candidates, key=worth)
"""
COPIED = "# All my own work\n" + ORIGINAL.replace("counts", "tally").replace("worth", "value")


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return list(csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines()))


def set_the_assignment(page):
    """Returns the personal links."""
    page.goto("/arena/contests/new/")
    page.get_by_label("Name").fill("Algorithms")
    page.get_by_label("hand-out").fill(HAND_OUT)
    page.get_by_label("Starter program").fill(FIRST_CANDIDATE)
    page.get_by_label("Closes").fill("2100-07-01T18:00")
    page.get_by_label("Answers in each list").fill("12")
    page.get_by_role("button", name="Make the contest").click()
    page.get_by_role("link", name="upload a roster").click()
    factories.drop_the_house()
    page.get_by_label("Roster file").set_input_files(as_file("grades.csv", ROSTER))
    page.get_by_role("button", name="Upload").dblclick()
    expect(page.get_by_text("Listed: 4. Not joined: 4.")).to_be_visible()
    return [row["link"] for row in downloaded(page, "Download the links")]


def join(page, link, name):
    page.goto(link)
    page.get_by_role("link", name="Sign up to join").click()
    give_name_and_password(page, name, "Sign up")
    page.get_by_role("button", name="Join the contest").click()
    expect(page.get_by_role("heading", name="Assignment 3")).to_be_visible()


def submit(page, source):
    page.get_by_role("link", name="Submit a program").click()
    page.get_by_label("File").set_input_files(as_file("bot.py", source))
    page.get_by_role("button", name="Submit").click()
    expect(page.locator(".entry-heading")).to_be_visible()
    page.goto("about:blank")  # Or it would ask for its verdict while the judge writes it.


@needs_sandbox
def test_an_organiser_goes_from_a_roster_to_marks(page, open_page, live_server):
    sign_in(teacher := page, factories.organiser())
    links = set_the_assignment(teacher)
    contest = Contest.objects.get()
    ada, bo, cy = (open_page(live_server.url) for _ in range(3))
    for student, link, name in zip((ada, bo, cy), links, ("ada", "bo", "cy"), strict=False):
        join(student, link, name)
    submit(ada, ORIGINAL)
    submit(cy, FIRST_CANDIDATE)
    teacher.reload()
    expect(teacher.locator("#roster tbody tr").first).to_contain_text("Zhang, Di")
    teacher.get_by_text("Link or remove").click()
    assert_sound(teacher)

    teacher.get_by_role("link", name="Organise").click()
    teacher.get_by_role("link", name="Later deadline for bo").click()
    teacher.get_by_label("New deadline").fill("2100-07-04T18:00")
    teacher.get_by_role("button", name="Set their deadline").click()
    expect(teacher.get_by_text("bo has a later deadline")).to_be_visible()
    assert_sound(teacher)
    judge_all()
    factories.pass_the_deadline(contest)
    advance_contests(timezone.now())
    ada.goto(links[0])
    expect(ada.get_by_text("stays shut until the last deadline")).to_be_visible()
    expect(ada.get_by_role("link", name="Submit a program")).to_have_count(0)
    ada.close()
    bo.reload()
    expect(bo.get_by_text("Your own deadline")).to_be_visible()
    expect(bo.locator("#commitment")).to_be_hidden()
    assert_sound(bo)
    submit(bo, COPIED)

    for _ in range(2):
        judge_all()
        advance_contests(contest.last_deadline + GRACE)
        factories.drop_the_house()
    teacher.reload()
    marks = {row["roster_name"]: row for row in downloaded(teacher, "Download the results")}
    assert {name: (row["identifier"], row["verdict"]) for name, row in marks.items()} == {
        "Lovelace, Ada": ("s1", "accepted"),
        "Müller, Bo": ("s2", "accepted"),
        "Young, Cy": ("s3", "accepted"),
        "Zhang, Di": ("s4", "not joined"),
    }
    assert marks["Müller, Bo"]["rank"] == marks["Lovelace, Ada"]["rank"]
    teacher.get_by_role("link", name="Similar programs").click()
    likest = teacher.locator("tbody tr").first
    for text in ("Lovelace, Ada", "Müller, Bo", "100%"):
        expect(likest).to_contain_text(text)
    likest.get_by_role("link", name="Side by side").click()
    expect(teacher.get_by_text("# All my own work")).to_be_visible()
