from datetime import date, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.leagues.chat.messages import day_message
from games.leagues.chat_exports.importing import import_chat, undo_import
from games.leagues.export import outside_results_of
from games.leagues.membership import create_league, join_league, leave_league
from games.leagues.months import won_months
from games.leagues.outside.following import create_outside_league, described_game
from games.leagues.outside.guests import merge_guests, tie_guest, untie_guest
from games.leagues.outside.pasting import paste_results
from games.models import League, OutsideResult, Webhook
from tests.clock import START
from tests.games.factories import make_puzzles

TODAY = (START.date() - date(2021, 6, 19)).days
MARCH_2022 = range(255, 265)


def shared(number, score):
    rows = ["⬛🟨⬛⬛⬛"] * 6 if score == 7 else ["⬛🟨⬛⬛⬛"] * (score - 1) + ["🟩" * 5]
    return "\n".join([f"Wordle {number:,} {'X' if score == 7 else score}/6", "", *rows])


def chat(*posts):
    return "".join(f"12/03/2022, 08:15 - {name}: {shared(*rest)}\n" for name, *rest in posts)


def start(owner, name="Family"):
    return create_outside_league(owner, name, described_game("wordle", None, None, START))


def imported(league, *posts):
    return import_chat(league, league.owner, chat(*posts).encode(), timezone.now())


def paste(league, member, number, score):
    paste_results(league.outside_game, member, shared(number, score), timezone.now())


def stored():
    return {(str(each.sender), each.number, each.score) for each in OutsideResult.objects.all()}


def winners(league):
    return [row.name for month in won_months(league, timezone.now()) for row in month.winners]


@pytest.fixture
def league(user):
    return start(user)


@pytest.fixture
def bob(league, make_user):
    join_league(league, member := make_user("bob"))
    return member


def test_another_game_needs_a_number_and_its_date_which_can_be_corrected(user, client_of):
    client, sent = client_of(user), {"name": "Ours", "outside_game": "Termo"}
    assert client.post("/api/v1/leagues/", sent).json()["code"] == "calendar_needed"
    assert "one Termo puzzle" in client.post("/leagues/", sent).text
    sent |= {"known_number": 10, "known_date": "2026-11-11"}
    league = League.objects.get(pk=client.post("/api/v1/leagues/", sent).json()["id"])
    assert league.outside_game.day_of_zero == date(2026, 11, 1)
    client.post(f"/leagues/{league.pk}/game/", sent | {"known_number": 9})
    assert League.objects.get().outside_game.day_of_zero == date(2026, 11, 2)


def test_a_paste_counts_once_and_only_if_it_is_clear(league, bob, client_of):
    def send(text):
        reply = client_of(bob).post(f"/api/v1/leagues/{league.pk}/results/", {"text": text}).json()
        return reply.get("code") or (reply["added"], reply["repeated"], reply["unclear"])

    assert send(shared(TODAY, 7)) == (1, 0, 0)
    assert send(shared(TODAY, 7)) == (0, 1, 0)
    assert send(shared(TODAY, 2)) == send(shared(TODAY + 2, 2)) == (0, 0, 1)
    assert send(shared(TODAY + 1, 3)) == (1, 0, 0)
    assert send("Nerdle 12 3/6") == "no_result"
    assert send(chat(("Mum", 300, 3), ("Dad", 300, 4))) == "chat_export"
    assert "1 played · 7.0 average" in client_of(bob).get(league.get_absolute_url()).text
    tomorrow = f"/leagues/{league.pk}/members/{bob.pk}/puzzles/{TODAY + 1}/"
    assert client_of(bob).get(tomorrow).status_code == 404


def test_a_result_is_removed_by_its_member_but_not_by_another(league, user, bob, client_of):
    for member in (user, bob):
        paste(league, member, TODAY, 3)
        client_of(bob).post(f"/leagues/{league.pk}/members/{member.pk}/puzzles/{TODAY}/remove/")
    assert stored() == {("ada", TODAY, 3)}


def test_guests_have_months_boards_and_records_from_before_the_site(league, user, client_of):
    client, api = client_of(user), f"/api/v1/leagues/{league.pk}"
    export = chat(*[("Mum", number, 3) for number in MARCH_2022], ("Dad", 255, 7))
    upload = SimpleUploadedFile("chat.txt", export.encode())
    dad, mum = client.post(f"{api}/results/", {"file": upload}).json()["senders"]
    assert (dad["name"], dad["games"], dad["average"], mum["games"]) == ("Dad", 1, 7, 10)
    assert client.post(f"{api}/results/", {"text": export}).json()["repeated"] == 11
    paste(league, user, 255, 2)
    [won] = client.get(f"{api}/winners/").json()
    assert (won["month"], won["winners"][0]["id"]) == ("2022-03", mum["id"])
    assert client.get(f"{api}/members/{mum['id']}/").json()["my_wins"] == 1
    assert len(client.get(f"{api}/members/{mum['id']}/puzzles/255/").json()["guesses"]) == 3
    [best] = client.get(f"{api}/leaderboard/?period=all").json()["results"]
    assert (best["name"], best["against_field"]) == ("Mum", -1.5)
    assert "rest on trust" in client.get(f"/leagues/{league.pk}/month/?month=2022-03").text


def test_sharing_writes_only_on_the_button_and_to_the_chosen_leagues(league, user, client_of):
    client, text, office = client_of(user), shared(TODAY, 4), start(user, "Office")
    assert len(client.get("/leagues/share/", {"text": text}).context["fits"]) == 2
    assert "Review the game" in client.get("/leagues/share/", {"text": "Nerdle 1 3/6"}).text
    assert not stored()
    client.post("/leagues/share/", {"text": text, "leagues": office.pk})
    assert OutsideResult.objects.get().sender.league == office
    client.post(f"/leagues/{league.pk}/paste/", {"text": shared(5, 2), "also": office.pk})
    assert OutsideResult.objects.filter(number=5).count() == 2


def test_untying_gives_back_every_result_and_the_chats_name(league, user, bob, client_of):
    client, pages = client_of(user), f"/leagues/{league.pk}/guests"
    imported(league, ("Mum", 1, 3), ("Mum", 2, 4))
    paste(league, bob, 2, 5)
    before, tie = stored(), f"{pages}/{league.senders.get(user=None).pk}/combine/?with={bob.pk}"
    assert client_of(bob).post(tie).status_code == 403
    assert "scores differ: 1" in client.get(tie).text
    client.post(tie)
    assert stored() == {("bob", 1, 3), ("bob", 2, 5)}
    client.post(f"{pages}/{league.senders.get().pk}/untie/")
    assert stored() == before
    assert imported(league, ("Mum", 1, 3), ("Mum", 2, 4)).repeated == 2


def test_a_merged_and_renamed_guest_is_found_by_the_next_import(league, user, client_of):
    client, pages = client_of(user), f"/leagues/{league.pk}/guests"
    imported(league, ("Mum", 1, 3), ("Mother", 1, 4), ("Mother", 2, 4))
    mother, mum = league.senders.order_by("guest_name")
    assert "already has" in client.post(f"{pages}/{mum.pk}/", {"name": "mother"}).text
    client.post(f"{pages}/{mother.pk}/combine/?with={-mum.pk}")
    client.post(f"{pages}/{mum.pk}/", {"name": "<b>Ma"})
    imported(league, ("Mother", 3, 5))
    assert stored() == {("<b>Ma", 1, 3), ("<b>Ma", 2, 4), ("<b>Ma", 3, 5)}
    assert "<b>Ma" not in client.get(league.get_absolute_url()).text
    client.post(f"{pages}/{mum.pk}/remove/")
    assert not stored()


def test_a_leaver_keeps_won_months_until_the_account_is_deleted(league, bob):
    for number in [*MARCH_2022, *range(TODAY - 10, TODAY)]:
        paste(league, bob, number, 3)
    leave_league(league, bob)
    assert len(won_months(league, START + timedelta(40))) == 1
    assert winners(league) == ["bob"]
    assert outside_results_of(bob)[0]["results"][0]["date"] == date(2022, 3, 1)
    join_league(league, bob)
    assert len(won_months(league, START + timedelta(40))) == 2
    bob.delete()
    assert (stored(), winners(league)) == (set(), [])


def test_the_digest_has_the_leagues_own_line_and_mentions_nobody(league, user):
    imported(league, ("@everyone", TODAY - 1, 7))
    paste(league, user, TODAY - 1, 2)
    webhook = Webhook(league=league, address="https://chat.example/services/x")
    assert day_message(webhook, make_puzzles(2)[0], START).split("\n")[:4] == [
        f"Wordle {TODAY - 1:,} in Family",
        "2 played · 4.5 average",
        "2/6: ada",
        "X/6: @\N{ZERO WIDTH SPACE}everyone",
    ]


def test_queries_do_not_grow_with_members_or_guests(league, user, make_user, client_of):
    client, counts = client_of(user), []
    for size in range(1, 4):
        join_league(league, member := make_user(f"member{size}"))
        paste(league, member, TODAY, 3)
        imported(league, (f"Guest {size}", TODAY, 4))
        with CaptureQueriesContext(connection) as made:
            for page in ("", "month/", "guests/", f"members/{member.pk}/"):
                assert client.get(f"/leagues/{league.pk}/{page}").status_code == 200
        counts.append(len(made))
    assert counts[1] == counts[2]


def test_a_share_survives_signing_in(league, user, client):
    sign_in = client.get("/leagues/share/", {"title": "Wordle", "text": shared(TODAY, 4)})
    [back] = parse_qs(urlsplit(sign_in.url).query)["next"]
    client.force_login(user)
    assert "of Wednesday 18 November 2026: 4/6" in client.get(back).text


def test_a_refused_paste_stays_in_its_field(league, user, client_of):
    page = client_of(user).post(f"/leagues/{league.pk}/paste/", {"text": "Nerdle 12 3/6"})
    assert "That has no Wordle result" in page.text
    assert "Nerdle 12 3/6</textarea>" in page.text


def test_a_guests_name_is_text_on_every_page(league, user, client_of):
    imported(league, ("Mum", 0, 3))
    league.senders.update(guest_name="<i>Ma")
    key = league.senders.get().pk
    member, guest = f"members/{-key}/", f"guests/{key}/"
    for page in ("month/", member, f"{member}puzzles/0/", "guests/", guest, f"{guest}remove/"):
        text = client_of(user).get(f"/leagues/{league.pk}/{page}").text
        assert "&lt;i&gt;Ma" in text
        assert "<i>Ma" not in text


def test_old_results_show_without_a_choice_of_board_or_month(league, user, client_of):
    imported(league, *(("Mum", number, 3) for number in MARCH_2022))
    client, page = client_of(user), league.get_absolute_url()
    assert "3.00 average" in client.get(page).text
    assert "3.00 average" not in client.get(page, {"period": "today"}).text
    assert "<h1>March 2022</h1>" in client.get(f"{page}month/").text


def tie_mum_to(member, league):
    tie_guest(league, league.senders.get(guest_name="Mum").pk, member, league.owner)


def test_a_paste_that_repeats_a_tied_guests_result_outlasts_an_undo(league, user, bob):
    chat_import = imported(league, ("Mum", 300, 3), ("Mum", 301, 4))
    tie_mum_to(bob, league)
    paste(league, bob, 300, 3)
    undo_import(chat_import, user)
    assert stored() == {("bob", 300, 3)}


def test_untying_parts_pastes_from_a_chat_in_whichever_order_they_came(league, user, bob):
    imported(league, ("Mum", 300, 3))
    tie_mum_to(bob, league)
    pasted = {("bob", 300, 3), ("bob", 301, 4), ("bob", 302, 5)}
    for _, number, score in pasted:
        paste(league, bob, number, score)
    later = imported(league, ("Mum", 301, 4), ("Mum", 302, 2))
    assert (later.added, later.repeated, later.unclear_count, stored()) == (0, 1, 1, pasted)
    untie_guest(league, bob.senders.get().pk, user)
    assert stored() == pasted | {("Mum", 300, 3), ("Mum", 301, 4), ("Mum", 302, 2)}


@pytest.mark.parametrize("button", ["guests/1/untie/", "members/1/puzzles/300/remove/"])
def test_a_button_pressed_while_signed_out_says_so(league, client, button):
    reply = client.post(league.get_absolute_url() + button)
    assert (reply.status_code, "You are signed out" in reply.text) == (403, True)


def test_a_league_of_this_sites_word_says_why_it_takes_no_paste(user, client_of):
    address = f"/api/v1/leagues/{create_league(user, 'Ours').pk}/results/"
    assert "pasted" in client_of(user).post(address, {"text": shared(300, 3)}).json()["message"]


def test_a_record_against_a_guest_leads_to_a_tie_and_dates_old_days(league, user, client_of):
    imported(league, ("Mum", 255, 3), ("Dad", 255, 4))
    page = f"{league.get_absolute_url()}members/-{league.senders.get(guest_name='Dad').pk}/"
    assert "the owner can tie them to you" in client_of(user).get(page).text
    tie_mum_to(user, league)
    assert "Tue 1 Mar 2022" in client_of(user).get(page).text


def test_an_undo_warns_that_a_merged_guests_day_needs_its_file_again(league, user, client_of):
    first = imported(league, ("Mum", 300, 3))
    page = f"{first.get_absolute_url()}undo/"
    assert "other file again" not in client_of(user).get(page).text
    imported(league, ("Mama", 300, 3), ("Mama", 301, 4))
    mum, mama = league.senders.order_by("pk")
    merge_guests(league, mama.pk, mum.pk, user)
    assert "other file again" in client_of(user).get(page).text
    undo_import(first, user)
    assert stored() == {("Mum", 301, 4)}
    imported(league, ("Mama", 300, 3), ("Mama", 301, 4))
    assert stored() == {("Mum", 300, 3), ("Mum", 301, 4)}


def test_the_admin_counts_a_leagues_results_before_deleting_them(league, admin_client):
    imported(league, ("Mum", 300, 3), ("Mum", 301, 4))
    page = f"/admin/games/league/{league.pk}/delete/"
    asked = admin_client.get(page).text
    assert ("imported results: 2" in asked, "Result 300" in asked) == (True, False)
    admin_client.post(page, {"post": "yes"})
    assert stored() == set()


def test_a_refused_paste_has_room_for_the_grid_that_it_is_refused_for(league, user, client_of):
    text = shared(300, 6).replace("6/6", "2/6")
    reply = client_of(user).post(f"{league.get_absolute_url()}paste/", {"text": text})
    assert f'rows="{len(text.splitlines())}"' in reply.text
