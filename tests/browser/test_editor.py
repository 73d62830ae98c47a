import pytest
from playwright.sync_api import expect

from arena.house import HOUSE_PROGRAMS
from arena.models import Submission
from tests.arena.contests.factories import contest
from tests.arena.factories import enter, queued
from tests.browser.steps import assert_sound, sign_in
from tests.conftest import PASSWORD

SUBMIT = "/arena/submit/"
WORK = "def guess(history, candidates):\n    return candidates[-1]  # an hour of work\n"
STARTER = HOUSE_PROGRAMS[0].source.decode()
FILE = {"name": "other.py", "mimeType": "text/plain", "buffer": b"def guess(): pass"}


def code(page):
    return page.get_by_label("Program", exact=True)


def new_editor(context):
    page = context.new_page()
    page.goto(SUBMIT)
    return page


def send(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Submit").click()


def assert_holds(page, text):
    expect(code(page)).to_have_value(text)
    expect(page.get_by_label("Name")).to_have_value("Mine")
    expect(page.get_by_label("Classic")).to_be_checked()
    expect(page.get_by_label("Let anyone read")).to_be_checked()


@pytest.fixture
def editor(page, user):
    sign_in(page, user)
    page.goto(SUBMIT)
    code(page).fill(WORK)
    page.get_by_label("Name").fill("Mine")
    page.get_by_label("Classic").check()
    page.get_by_label("Let anyone read").check()
    return page


def test_a_draft_outlasts_a_reload_and_the_guide_until_it_is_discarded(editor):
    editor.reload()
    assert_holds(editor, WORK)
    expect(editor.locator("[data-size]")).to_have_text(f"{len(WORK)} bytes")
    assert_sound(editor)
    editor.get_by_role("link", name="guide", exact=True).click()
    editor.go_back()
    assert_holds(editor, WORK)
    editor.once("dialog", lambda dialog: dialog.accept())
    editor.get_by_role("button", name="Discard it").click()
    expect(code(editor)).to_have_value(STARTER)
    editor.reload()
    expect(code(editor)).to_have_value(STARTER)


def test_code_typed_before_the_scripts_arrive_is_kept(page, user):
    sign_in(page, user)
    held = []
    page.route("**/js/drafts*.js", lambda route: held.append(route), times=1)
    with page.expect_request("**/js/drafts*.js"):
        page.goto(SUBMIT, wait_until="commit")
    code(page).fill(WORK)
    held[0].continue_()
    page.wait_for_load_state()
    expect(code(new_editor(page.context))).to_have_value(WORK)


def test_a_new_tab_finds_the_draft_and_then_each_keeps_its_own(editor):
    second = new_editor(editor.context)
    assert_holds(second, WORK)
    code(second).fill("def guess(): another_idea")
    send(second)
    editor.reload()
    assert_holds(editor, WORK)


@pytest.mark.parametrize("typed_here", [True, False])
def test_a_closed_tabs_draft_outlasts_another_tabs_work(editor, typed_here):
    context = editor.context
    if not typed_here:
        editor.close()
        editor = new_editor(context)
    editor.evaluate("addEventListener('storage', () => { document.title = 'Heard'; })")
    second = new_editor(context)
    code(second).fill(idea := "def guess(): another_idea")
    second.close()
    expect(editor).to_have_title("Heard")
    code(editor).press("x")
    send(editor)
    assert_holds(new_editor(context), idea)


def test_a_draft_taken_over_while_its_tab_was_elsewhere_is_kept_on_return(editor):
    editor.get_by_role("link", name="guide", exact=True).click()
    second = new_editor(editor.context)
    code(second).fill("def guess(): another_idea")
    send(second)
    editor.go_back()
    editor.close()
    assert_holds(new_editor(second.context), WORK)


def test_a_draft_accepted_from_another_tab_does_not_come_back(editor):
    send(new_editor(editor.context))
    editor.reload()
    expect(code(editor)).to_have_value(STARTER)
    expect(code(new_editor(editor.context))).to_have_value(STARTER)


def test_a_look_at_a_starter_hides_no_draft(page, user):
    sign_in(page, user)
    page.goto(SUBMIT)
    second = new_editor(page.context)
    code(page).fill(WORK)
    second.get_by_role("link", name="Minimax").click()
    expect(code(new_editor(page.context))).to_have_value(WORK)


def test_back_offers_none_of_what_was_accepted(editor):
    send(editor)
    editor.go_back()
    expect(code(editor)).to_have_value(STARTER)
    expect(editor.get_by_label("Name")).to_be_empty()
    expect(editor.get_by_label("Let anyone read")).not_to_be_checked()


def test_a_file_sent_from_an_emptied_editor_leaves_no_draft(editor):
    code(editor).fill("")
    editor.get_by_label("File").set_input_files(FILE)
    send(editor)
    editor.goto(SUBMIT)
    expect(code(editor)).to_have_value(STARTER)
    expect(editor.get_by_label("Name")).to_be_empty()


def test_a_draft_that_is_finished_in_a_later_tab_ends_there(editor):
    context = editor.context
    editor.close()
    later = new_editor(context)
    code(later).fill(f"{WORK}# finished")
    send(later)
    expect(code(new_editor(context))).to_have_value(STARTER)


def test_sending_a_file_leaves_the_code_that_was_not_sent(editor):
    editor.get_by_label("File").set_input_files(FILE)
    send(editor)
    assert Submission.objects.get().source.text == FILE["buffer"].decode()
    editor.goto(SUBMIT)
    assert_holds(editor, WORK)


def test_a_links_board_comes_before_an_older_drafts_but_not_before_a_new_choice(editor):
    editor.goto(f"{SUBMIT}?rules=hard")
    expect(code(editor)).to_have_value(WORK)
    expect(editor.locator("[name=rules][value=hard]")).to_be_checked()
    editor.get_by_label("Classic").check()
    editor.reload()
    assert_holds(editor, WORK)


def test_an_unchanged_starter_outlasts_a_reload_but_gives_way_to_a_links(editor):
    looked_at, asked_for = HOUSE_PROGRAMS[1:3]
    editor.once("dialog", lambda dialog: dialog.accept())
    editor.get_by_role("link", name=looked_at.name).click()
    editor.reload()
    assert_holds(editor, looked_at.source.decode())
    editor.goto(f"{SUBMIT}?starter={asked_for.slug}")
    assert_holds(editor, asked_for.source.decode())


def test_a_draft_outlasts_being_signed_out_and_ends_when_accepted(editor):
    editor.context.clear_cookies(name="sessionid")
    send(editor)
    editor.locator("[name=login]").fill("ada")
    editor.locator("[name=password]").fill(PASSWORD)
    editor.keyboard.press("Enter")
    assert_holds(editor, WORK)
    send(editor)
    assert Submission.objects.get().source.text == WORK
    editor.goto(SUBMIT)
    expect(code(editor)).to_have_value(STARTER)


def test_a_draft_belongs_to_one_account_and_one_program(editor, user, make_user):
    editor.goto(f"/arena/entries/{queued(user, b'def guess(): earlier').pk}/edit/")
    expect(code(editor)).to_have_value("def guess(): earlier")
    sign_in(editor, make_user("bob"))
    editor.go_back()
    expect(code(editor)).to_have_value(STARTER)
    send(editor)
    sign_in(editor, user)
    editor.goto(SUBMIT)
    assert_holds(editor, WORK)


def edit_again(page, user):
    entry = enter(user, name="Earlier", content=b"def guess(): earlier")
    page.goto(entry.get_absolute_url())
    page.get_by_role("link", name="Edit and submit again").click()
    page.wait_for_load_state()
    code(page).fill(edited := f"{WORK}# edited")
    return page.url, edited


def go_to_submit(page):
    page.locator(".arena-nav").get_by_role("link", name="Submit").click()


@pytest.mark.parametrize("in_a_new_tab", [False, True])
def test_submit_finds_code_left_after_edit_and_submit_again(page, user, in_a_new_tab):
    sign_in(page, user)
    address, edited = edit_again(page, user)
    if in_a_new_tab:
        page.close()
        page = new_editor(page.context)
    go_to_submit(page)
    expect(code(page)).to_have_value(edited)
    expect(page.get_by_label("Name")).to_have_value("Earlier")
    send(page)
    assert Submission.objects.latest("pk").source.text == edited
    go_to_submit(page)
    expect(code(page)).to_have_value(STARTER)
    page.goto(address)
    expect(code(page)).to_have_value("def guess(): earlier")


def test_code_found_from_submit_and_discarded_there_is_gone(page, user):
    sign_in(page, user)
    edit_again(page, user)
    go_to_submit(page)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard it").click()
    page.reload()
    expect(code(page)).to_have_value(STARTER)


def test_submit_keeps_its_own_draft_and_links_to_an_entrys(editor, user):
    _, edited = edit_again(editor, user)
    go_to_submit(editor)
    assert_holds(editor, WORK)
    assert_sound(editor)
    editor.get_by_role("link", name="Earlier").click()
    expect(code(editor)).to_have_value(edited)


def test_submit_links_to_a_contests_draft_rather_than_aim_it_at_a_board(page, user):
    sign_in(page, user)
    page.goto(f"{SUBMIT}?contest={contest(public=True).pk}")
    code(page).fill(WORK)
    go_to_submit(page)
    expect(code(page)).to_have_value(STARTER)
    page.get_by_role("link", name="A draft with no name").click()
    expect(code(page)).to_have_value(WORK)


def test_a_refusal_loses_nothing_to_a_file_or_a_starter(editor, user):
    queued(user)
    queued(user)
    editor.get_by_label("File").set_input_files(FILE)
    send(editor)
    expect(editor.locator(".upload")).to_contain_text("To send other.py, choose it again.")
    assert_holds(editor, WORK)
    editor.once("dialog", lambda dialog: dialog.dismiss())
    editor.get_by_role("link", name="Minimax").click()
    assert_holds(editor, WORK)
    editor.goto(SUBMIT)
    assert_holds(editor, WORK)


def test_a_starter_changes_only_the_code(editor):
    editor.once("dialog", lambda dialog: dialog.accept())
    for starter in HOUSE_PROGRAMS:
        editor.get_by_role("link", name=starter.name).click()
        assert_holds(editor, starter.source.decode())
        expect(editor.locator(".starter-tabs [aria-current]")).to_have_text(starter.name)


def test_a_chosen_file_can_be_removed(editor):
    editor.get_by_label("File").set_input_files(FILE)
    expect(code(editor)).not_to_be_editable()
    editor.get_by_role("button", name="Remove the file").click()
    expect(code(editor)).to_be_editable()
    send(editor)
    assert Submission.objects.get().source.text == WORK


def test_a_source_is_attached_once_a_file_is_chosen_and_only_within_its_limit(editor):
    source = editor.get_by_label("The module's source")
    expect(source).to_be_hidden()
    editor.get_by_label("File").set_input_files(FILE | {"name": "bot.wasm", "buffer": b"\0asm"})
    expect(source).to_be_visible()
    source.set_input_files(FILE | {"buffer": b"x" * (1024**2 + 1)})
    assert "too large" in source.evaluate("field => field.validationMessage")
    source.set_input_files(FILE | {"name": "bot.c"})
    send(editor)
    assert Submission.objects.get().attached_source.filename == "bot.c"


def test_leaving_asks_first_where_no_draft_can_be_stored(editor):
    editor.evaluate("Storage.prototype.setItem = () => { throw new Error('Full'); }; 0")
    code(editor).press("x")
    with editor.expect_event("dialog") as asked:
        editor.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_a_double_click_submits_once(editor):
    editor.get_by_role("button", name="Submit").dblclick()
    expect(editor.locator(".judging")).to_be_visible()
    assert Submission.objects.count() == 1


def test_a_form_sent_again_after_a_lost_reply_submits_once_and_ends_the_draft(editor):
    editor.evaluate("""fetch("", {
        method: "POST", body: new FormData(document.querySelector(".upload")), redirect: "manual"
    })""")
    editor.context.clear_cookies(name="accepted_draft")
    send(editor)
    assert editor.url.endswith(Submission.objects.get().get_absolute_url())
    editor.goto(SUBMIT)
    expect(code(editor)).to_have_value(STARTER)


def test_the_keyboard_submits_in_a_browser_without_request_submit(editor):
    editor.evaluate("delete HTMLFormElement.prototype.requestSubmit")
    code(editor).press("Control+Enter")
    expect(editor.locator(".judging")).to_be_visible()


@pytest.mark.parametrize("path", ["", "contests/", "submit/"])
def test_no_tab_of_the_arena_is_covered_on_a_phone(page, user, path):
    sign_in(page, user)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(f"/arena/{path}")
    assert page.locator(".arena-nav").evaluate("tabs => tabs.scrollWidth <= tabs.clientWidth")


@pytest.mark.parametrize("width", [320, 390])
def test_fields_and_links_fit_a_phone_and_do_not_make_it_zoom(page, user, width):
    sign_in(page, user)
    page.set_viewport_size({"width": width, "height": 700})
    for path in ("submit/", "compare/", f"entries/{enter(user).pk}/", "golf/"):
        page.goto(f"/arena/{path}")
        sizes = page.locator("main :is(textarea, select, [type=text], [type=number])").evaluate_all(
            "fields => fields.map(field => parseFloat(getComputedStyle(field).fontSize))"
        )
        assert min(sizes) >= 16, path
    assert len({link.bounding_box()["y"] for link in page.locator(".arena-nav a").all()}) == 1
    assert page.get_by_label("Show").bounding_box()["width"] > 200
    assert page.locator(".filters, .filters .field").evaluate_all(
        "parts => parts.every(part => part.scrollWidth <= part.clientWidth)"
    )
