from django.urls import reverse
from playwright.sync_api import expect

from games.leagues.chat_exports.limits import MAX_EXPORT_BYTES
from games.models import ChatImport, Sender
from tests.browser.steps import assert_sound, sign_in
from tests.games.leagues.chat_exports.chats import MISS, share, whatsapp, zipped
from tests.games.leagues.chat_exports.factories import wordle_league

CHAT = whatsapp(
    ("Ann", share(1295, 3)),
    ("+44 7700 900123", share(1295, 7)),
    ("Bartholomew-Featherstonehaugh-the-Younger", f"Wordle 1,296 2/6\n{MISS}"),
    ("Ann", share(1295, 3)),
)


def test_an_owner_imports_a_chat_and_undoes_it(page, user, tmp_path):
    sign_in(page, user)
    page.goto(reverse("league-import", args=[wordle_league(user).pk]))
    field = page.get_by_label("The chat's export")
    with (tmp_path / "videos.zip").open("wb") as too_large:
        too_large.truncate(MAX_EXPORT_BYTES + 1)
    field.set_input_files(too_large.name)
    assert "128 MB" in field.evaluate("input => input.validationMessage")

    export = {"name": "a.zip", "mimeType": "application/zip", "buffer": zipped({"_chat.txt": CHAT})}
    field.set_input_files(export)
    page.get_by_role("button", name="Import").dblclick()
    expect(page.get_by_role("rowheader", name="•••23")).to_be_visible()
    assert_sound(page)
    page.reload()
    page.go_back()
    expect(page.get_by_role("heading", name="Earlier imports")).to_be_visible()
    assert_sound(page)
    assert ChatImport.objects.count() == 1

    page.get_by_role("rowheader").get_by_role("link").click()
    page.get_by_role("link", name="Undo this import").click()
    expect(page.get_by_text("Results to remove: 2")).to_be_visible()
    assert_sound(page)
    page.get_by_role("button", name="Undo it").click()
    expect(page.get_by_text("The import is undone.")).to_be_visible()
    assert not Sender.objects.filter(user=None).exists()
