import logging
from datetime import timedelta

import pytest
from django.apps import apps
from django.core import serializers
from django.core.files import uploadhandler
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from games.leagues.chat_exports import importing
from games.leagues.chat_exports.importing import clear_abandoned_imports, import_chat, undo_import
from games.leagues.chat_exports.reports import unclear_lines, unclear_results_of
from games.leagues.chat_exports.uploads import ExportUpload
from games.leagues.membership import create_league, join_league
from games.leagues.outside.guests import merge_guests, remove_sender, rename_guest, tie_guest
from games.leagues.outside.pasting import paste_results
from games.models import ChatImport, ChatName, OutsideResult, Sender
from sitekit.refusals import Conflict, Forbidden, Refusal
from tests.games.leagues.chat_exports.chats import (
    MISS,
    share,
    telegram,
    telegram_message,
    whatsapp,
)
from tests.games.leagues.chat_exports.factories import wordle_league

CHAT = [("Ann", share(1, 3)), ("Bob", share(1, 7)), ("Bob", share(2, 4)), ("Bob", share(2, 4))]
CONTRADICTED = f"Wordle 5 2/6\n{MISS}"


@pytest.fixture
def league(user):
    return wordle_league(user)


def add(league, *messages):
    return import_chat(league, league.owner, whatsapp(*messages), timezone.now())


def counts(chat_import):
    chat_import.refresh_from_db()
    return chat_import.added, chat_import.repeated, chat_import.unclear_count


def stored():
    return sorted((str(row.sender), row.number, row.score) for row in OutsideResult.objects.all())


def guest(name):
    return Sender.objects.get(guest_name=name).pk


def send(client, league, content, name="chat.txt", **fields):
    form = {"file": SimpleUploadedFile(name, content), **fields}
    return client.post(reverse("league-import", args=[league.pk]), form, follow=True)


def test_senders_become_guests_with_their_results(league):
    assert counts(add(league, *CHAT, ("Ann", CONTRADICTED))) == (3, 1, 1)
    assert stored() == [("Ann", 1, 3), ("Bob", 1, 7), ("Bob", 2, 4)]


def test_only_the_owner_of_an_outside_league_imports_or_undoes(league, user, make_user):
    member = make_user("member")
    join_league(league, member)
    with pytest.raises(Forbidden):
        import_chat(league, member, whatsapp(*CHAT), timezone.now())
    with pytest.raises(Forbidden):
        undo_import(add(league, *CHAT), member)
    with pytest.raises(Refusal, match="follows another site's game"):
        add(create_league(user, "Here"), *CHAT)


def test_importing_again_adds_nothing_after_a_rename_a_merge_or_a_tie(league, user):
    add(league, *CHAT, ("Bobby", share(3, 2)), ("Cy", share(1, 5)))
    rename_guest(league, guest("Ann"), "Mum", user)
    merge_guests(league, guest("Bobby"), guest("Bob"), user)
    tie_guest(league, guest("Cy"), user, user)
    before = stored()
    assert counts(add(league, *CHAT, ("Bobby", share(3, 2)), ("Cy", share(1, 5)))) == (0, 6, 0)
    assert (stored(), league.senders.count()) == (before, 3)


def test_two_names_of_one_guest_give_one_result_a_day(league, user):
    add(league, ("Bob", share(1, 2)), ("Bobby", share(2, 2)))
    merge_guests(league, guest("Bobby"), guest("Bob"), user)
    assert counts(add(league, ("Bob", share(3, 2)), ("Bobby", share(3, 2)))) == (1, 1, 0)


def test_a_stored_score_stands_against_another(league):
    add(league, ("Ann", share(1, 3)))
    [line] = unclear_lines(add(league, ("Ann", share(1, 2))), league.outside_game)
    assert line.unclear.message == "There are two scores for one day, 3/6 and 2/6."
    assert stored() == [("Ann", 1, 3)]


def test_phone_numbers_are_masked_and_stay_apart(league):
    names = ["+44 7700 900123", "\u202a+1 (555) 010\u20110123\u202c", "Plumber 07700900456", "~ Di"]
    add(league, *((name, share(1, 3)) for name in names))
    assert {name for name, *_ in stored()} == {"•••23", "•••23 (2)", "Plumber •••56", "Di"}
    assert counts(add(league, ("+447700900123", share(1, 3)))) == (0, 1, 0)


def test_namesakes_get_names_of_their_own_that_fit(league, user):
    chat = telegram(*(telegram_message("A" * 60 + "\0", share(1, 3), f"user{n}") for n in (1, 2)))
    import_chat(league, user, chat, timezone.now())
    assert {name for name, *_ in stored()} == {"A" * 40, "A" * 36 + " (2)"}


def test_each_league_has_its_own_guests(league, user):
    add(league, *CHAT)
    assert counts(add(wordle_league(user), *CHAT)) == (3, 1, 0)


def test_undo_removes_what_that_import_added_and_guests_left_empty(league, user):
    paste_results(league.outside_game, user, share(1, 2), timezone.now())
    add(league, ("Ann", share(1, 3)), ("Di", CONTRADICTED))
    before = stored()
    second = add(league, *CHAT, ("Ann", share(2, 2)), ("Cy", CONTRADICTED))
    undo_import(second, user)
    assert stored() == before
    assert set(map(str, league.senders.all())) == {user.username, "Ann", "Di"}
    with pytest.raises(Conflict, match="has been undone"):
        undo_import(second, user)


def during_the_second_batch(monkeypatch, act):
    add_results, calls = importing._add_results, []

    def interrupted(*arguments):
        calls.append(arguments)
        if len(calls) == 2:
            act()
        return add_results(*arguments)

    monkeypatch.setattr(importing, "_add_results", interrupted)
    return [("Ann", share(number, 3)) for number in range(importing.ROWS_IN_A_BATCH + 1)]


def raising(error):
    def act():
        raise error

    return act


def assert_nothing_is_stored():
    assert not any(model.objects.exists() for model in (ChatImport, ChatName, Sender))


def test_an_import_that_fails_leaves_nothing(league, monkeypatch):
    with pytest.raises(OSError, match="disk"):
        add(league, *during_the_second_batch(monkeypatch, raising(OSError("disk"))))
    assert_nothing_is_stored()


def test_removing_a_guest_during_their_import_ends_it(league, user, monkeypatch):
    chat = during_the_second_batch(monkeypatch, lambda: remove_sender(league, guest("Ann"), user))
    with pytest.raises(Conflict, match="nothing was added"):
        add(league, *chat)
    assert_nothing_is_stored()


def test_an_import_whose_process_died_bars_another_until_it_is_cleared(league, monkeypatch):
    with pytest.raises(SystemExit):
        add(league, *during_the_second_batch(monkeypatch, raising(SystemExit())))
    with pytest.raises(Conflict, match="Another import"):
        add(league, *CHAT)
    clear_abandoned_imports(timezone.now() + importing.ABANDONED_AFTER + timedelta(seconds=1))
    assert_nothing_is_stored()


def test_a_chat_that_would_bring_too_many_guests_adds_nothing(league, monkeypatch):
    monkeypatch.setattr(importing, "MAX_GUESTS", 2)
    add(league, ("Cy", share(1, 1)))
    with pytest.raises(Refusal, match="may have 2 guests"):
        add(league, *CHAT)
    assert stored() == [("Cy", 1, 1)]


def test_a_members_unclear_results_are_downloaded_and_deleted_with_them(league, user, make_user):
    member = make_user("member")
    join_league(league, member)
    chat_import = add(league, ("Ann", CONTRADICTED))
    tie_guest(league, guest("Ann"), member, user)
    assert [line["number"] for line in unclear_results_of(member)] == [5]
    member.delete()
    assert not chat_import.unclear_results.exists()


def test_the_report_shows_the_unclear_results_and_names_as_text(league, user, client_of):
    chat = whatsapp(*CHAT, ("<b>Cy", CONTRADICTED), ("Ann", "Wordle 999,999 1/6"))
    page = send(client_of(user), league, chat).text
    assert "&lt;b&gt;Cy" in page
    assert "No. 5, 24 Jun 2021" in page
    assert "The score is 2/6, but the rows of colours come to 1." in page
    assert "has not come out yet" in page


def test_the_page_names_the_cause_of_a_refusal(league, user, client_of):
    assert "change the format to JSON" in send(client_of(user), league, b"<html>").text
    assert "result was found" in send(client_of(user), league, whatsapp(("Ann", "hi"))).text


def test_a_form_that_is_sent_twice_makes_one_import(league, user, client_of):
    for _ in range(2):
        send(client_of(user), league, whatsapp(*CHAT), csrfmiddlewaretoken="same")
    assert ChatImport.objects.count() == 1


def test_a_member_sees_no_page_of_imports(league, make_user, client_of):
    member = make_user("member")
    join_league(league, member)
    arguments = [league.pk, add(league, *CHAT).pk]
    client = client_of(member)
    assert send(client, league, whatsapp(*CHAT)).status_code == 403
    assert client.get(reverse("league-import-report", args=arguments)).status_code == 403
    assert client.post(reverse("league-import-undo", args=arguments)).status_code == 403


@pytest.fixture
def large_chat(settings):
    settings.ARENA_MAX_REQUEST_BYTES = settings.FILE_UPLOAD_MAX_MEMORY_SIZE = 1000
    return whatsapp(*CHAT, ("Ann", "secret " * 1000))


def test_nothing_else_of_the_chat_is_stored_logged_or_put_in_a_file(
    league, user, client_of, large_chat, caplog, monkeypatch
):
    monkeypatch.setattr(uploadhandler, "TemporaryUploadedFile", None)
    caplog.set_level(logging.DEBUG)
    chat = large_chat + whatsapp(
        ("Secret Admirer", "hello"),
        ("+44 7700 900123", f"secret: {CONTRADICTED} secret"),
        ("Ann", f"secret: {share(9, 2)}\nsecret"),
    )
    send(client_of(user), league, chat, name="secret.txt", csrfmiddlewaretoken="token")
    rows = [row for model in apps.get_models() for row in model._base_manager.all()]
    kept = (serializers.serialize("json", rows) + caplog.text).lower()
    assert len(stored()) == 4
    assert "secret" not in kept
    assert "900123" not in kept


def test_only_the_owner_may_send_a_large_request(league, client, client_of, make_user, large_chat):
    for stranger in (client, client_of(make_user("other"))):
        assert send(stranger, league, large_chat).status_code == 403


def test_the_owner_may_send_it_to_no_other_page(league, user, client_of, large_chat):
    form = {"file": SimpleUploadedFile("chat.txt", large_chat)}
    assert client_of(user).post(reverse("leagues"), form).status_code == 413


def test_a_request_past_the_limit_is_refused_by_its_header(league, user, client_of):
    address = reverse("league-import", args=[league.pk])
    reply = client_of(user).post(address, {}, CONTENT_LENGTH=str(2 * ExportUpload.max_bytes))
    assert (reply.status_code, "128 MB" in reply.text) == (413, True)
