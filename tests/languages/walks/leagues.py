from datetime import timedelta

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import override_settings
from django.utils import timezone, translation

from games.leagues.chat.messages import day_message, trial_message
from games.leagues.chat.services import Undelivered, _check_reply
from games.leagues.chat.transport import Reply
from games.leagues.membership import create_league, join_league, leave_league
from games.leagues.outside.following import create_outside_league, described_game
from games.models import Webhook
from tests.games.factories import finish, make_puzzles, new_visitor, play
from tests.games.leagues.chat_exports.chats import share, whatsapp, zipped
from tests.games.leagues.test_league_history import closed_month

# Nothing is sent to it: no scheduler runs here.
HOST = "127.0.0.1:9"
TODAY = 900


def walk(visit, client_of, make_user):
    language, puzzles = translation.get_language(), make_puzzles(63)
    ada, bob, cy = map(make_user, ("zzada", "zzbob", "zzcy"))
    owner = client_of(ada)
    visit(client_of(None).get("/leagues/"))
    visit(owner.get("/leagues/"))
    visit(owner.post("/leagues/", {"name": "\u200b", "outside_game": "zzgame"}))

    here = create_league(ada, "zzoffice", language)
    game = described_game("zzgame", TODAY, puzzles[-1].date, timezone.now())
    elsewhere = create_outside_league(ada, "zzfamily", game, language)
    for league in (here, elsewhere):
        visit(client_of(None).get(f"/leagues/join/{league.invite_code}/"))
        visit(client_of(bob).get(f"/leagues/join/{league.invite_code}/"))
        visit(owner.get(league.get_absolute_url()))
        join_league(league, bob)
        join_league(league, cy)
    visit(owner.get("/leagues/"))
    visit(owner.get("/leagues/join/zzold/"))

    _history(visit, owner, here, puzzles, (ada, bob, cy))
    _pasting(visit, owner, elsewhere, ada)
    _imports_and_guests(visit, owner, elsewhere, bob)
    for league in (here, elsewhere):
        _chat(visit, owner, league, puzzles)
        home = league.get_absolute_url()
        visit(client_of(bob).post(f"{home}renew/"))
        visit(owner.get(f"{home}remove/{bob.pk}/confirm/"))
        visit(owner.post(f"{home}remove/{bob.pk}/", follow=True))
        visit(owner.post(f"{home}renew/", follow=True))
    visit(owner.get(f"{elsewhere.get_absolute_url()}guests/"))
    visit(owner.post(f"/api/v1/leagues/{here.pk}/results/", {"text": "zz"}))
    visit(owner.post(f"{here.get_absolute_url()}close/", follow=True))
    visit(owner.post(f"{elsewhere.get_absolute_url()}leave/", follow=True))


def _shared(number, score):
    return share(number, score).replace("Wordle", "zzgame")


def _history(visit, owner, league, puzzles, people):
    home, days, (ada, bob, cy) = league.get_absolute_url(), closed_month(puzzles), people
    visit(owner.get(f"{home}members/{bob.pk}/"))
    visit(owner.get(f"{home}month/", {"month": f"{days[0].date:%Y-%m}"}))
    for puzzle in days[:10]:
        for person in people:
            finish(puzzle, 2, new_visitor(person))
    finish(puzzles[-1], 3, new_visitor(bob))
    play(puzzles[-1], ["crane"], new_visitor(cy))
    visit(owner.get(home))
    visit(owner.get(home, {"period": "all"}))
    for person in people:
        visit(owner.get(f"{home}members/{person.pk}/"))
        visit(owner.get(f"{home}members/{person.pk}/puzzles/{puzzles[-1].number}/"))
    visit(owner.get(f"{home}members/{bob.pk}/puzzles/{days[0].number}/"))
    visit(owner.get(f"/api/v1{home}members/{ada.pk}/puzzles/{puzzles[-1].number}/"))
    leave_league(league, cy)
    cy.delete()
    visit(owner.get(f"{home}month/", {"month": f"{days[0].date:%Y-%m}"}))


def _pasting(visit, owner, league, ada):
    home = league.get_absolute_url()
    several = "\n".join(_shared(number, 3) for number in range(TODAY - 2, TODAY + 9))
    for text in ("", "zz", _shared(TODAY, 3), _shared(TODAY, 3), _shared(TODAY, 4), several):
        visit(owner.post(f"{home}paste/", {"text": text}, follow=True))
    for text in ("", "zz", several):
        visit(owner.get("/leagues/share/", {"text": text}))
    visit(owner.post("/leagues/share/", {"text": several}))
    visit(owner.get(f"{home}members/{ada.pk}/puzzles/{TODAY}/"))
    visit(owner.post(f"{home}members/{ada.pk}/puzzles/{TODAY}/remove/", follow=True))
    sent = {"outside_game": "zzgame", "known_date": league.outside_game.day_of(TODAY)}
    for number in (99_999, TODAY):
        visit(owner.post(f"{home}game/", sent | {"known_number": number}, follow=True))


def _imports_and_guests(visit, owner, league, bob):
    home = league.get_absolute_url()
    chat = whatsapp(
        *((name, _shared(5, score)) for name, score in [("zzma", 3), ("zzpa", 4), ("zzgran", 7)]),
        *(("zzma", _shared(number, score)) for number, score in [(5, 3), (6, 3), (6, 4)]),
        ("zzpa", "zzgame 3/6"),
    )
    visit(owner.get(f"{home}guests/"))
    for content in (b"zz", b"<html>", b"PKzz", zipped({"zz": ""}), whatsapp(("zz", "zz")), chat):
        file = SimpleUploadedFile("zzchat", content)
        visit(owner.post(f"{home}import/", {"file": file}, follow=True))
    visit(owner.get(f"{home}import/"))
    undo = league.chat_imports.latest("pk").get_absolute_url() + "undo/"
    visit(owner.get(undo))

    ma, pa, gran = (league.senders.get(guest_name=name).pk for name in ("zzma", "zzpa", "zzgran"))
    visit(owner.get(f"{home}members/{-ma}/"))
    for name in ("zzpa", "zzmum"):
        visit(owner.post(f"{home}guests/{ma}/", {"name": name}, follow=True))
    for guest, other in [(pa, -ma), (ma, bob.pk)]:
        visit(owner.get(combine := f"{home}guests/{guest}/combine/?with={other}"))
        visit(owner.post(combine, follow=True))
    visit(owner.get(f"{home}guests/{gran}/combine/?with={bob.pk}"))
    visit(owner.get(home))
    visit(owner.post(f"{home}guests/{bob.senders.get().pk}/untie/", follow=True))
    visit(owner.get(f"{home}guests/{gran}/remove/"))
    visit(owner.post(f"{home}guests/{gran}/remove/", follow=True))
    visit(owner.post(undo, follow=True))


@override_settings(CHAT_HOSTS=[HOST])
def _chat(visit, owner, league, puzzles):
    page, now = f"{league.get_absolute_url()}chat/", timezone.now()
    for address in ("zz", *[f"https://{HOST}/triggers/zz"] * 2):
        visit(owner.post(page, {"address": address, "test": 1}, follow=True))
    webhook = Webhook.objects.get(league=league)
    visit(trial_message(webhook))
    for puzzle in (closed_month(puzzles)[-1], *puzzles[-2:]):
        visit(day_message(webhook, puzzle, now))
    webhook.delivered_at, webhook.failed_at, webhook.is_paused = now - timedelta(1), now, True
    for status in (302, 400, 404, 429, 500):
        try:
            _check_reply(Reply(status, "", b""))
        except Undelivered as failure:
            webhook.failure = str(failure)
        webhook.save()
        visit(owner.get(page))
    visit(owner.get(league.get_absolute_url()))
    visit(owner.post(page, {"remove": 1}, follow=True))
