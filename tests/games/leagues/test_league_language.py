"""What is written for a whole league is in its language, and all else in each reader's."""

import pytest
from django.utils import timezone, translation

from games.leagues.chat.messages import day_message, trial_message
from games.leagues.chat_exports.importing import import_chat
from games.leagues.chat_exports.reports import unclear_results_of
from games.leagues.language import language_of, set_language
from games.leagues.membership import create_league, join_league
from games.leagues.outside.guests import tie_guest
from games.models import League, Webhook
from sitekit.languages import limit_languages
from tests.games.factories import finish, make_puzzles, new_visitor
from tests.games.leagues.chat_exports.chats import share, telegram, telegram_message
from tests.games.leagues.test_league_history import closed_month
from tests.games.leagues.test_outside_leagues import TODAY, imported, start

LINK = "https://site.example/"
SLACK, DISCORD = "https://chat.invalid/services/x", "https://chat.invalid/api/webhooks/1/x"
FROM_LEFT, FROM_RIGHT = "\N{LEFT-TO-RIGHT MARK}", "\N{RIGHT-TO-LEFT MARK}"


def isolated(text):
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


def asking_for(language):
    return {"headers": {"Accept-Language": language}}


def digest(league, puzzle, address=SLACK):
    webhook = Webhook(league=league, address=address, league_link=LINK)
    return day_message(webhook, puzzle, timezone.now()).split("\n")


@pytest.fixture
def offer(db, django_capture_on_commit_callbacks):
    def limit(*codes):
        with django_capture_on_commit_callbacks(execute=True):
            limit_languages(codes)

    yield limit
    limit()


@pytest.mark.parametrize("game", ["", "Wordle"])
@pytest.mark.parametrize("address", ["/leagues/", "/api/v1/leagues/"])
def test_a_new_league_takes_the_language_that_its_owner_reads(user, client_of, address, game):
    client_of(user).post(address, {"name": "Ours", "outside_game": game}, **asking_for("es-MX"))
    assert League.objects.get().language == "es"


def test_a_program_that_asks_for_no_language_leaves_the_league_the_sites(user, client_of, settings):
    settings.PAGES_LANGUAGE = "de"
    client_of(user).post("/api/v1/leagues/", {"name": "Ours"})
    assert language_of(League.objects.get()) == "de"


def test_the_owner_changes_it_even_before_there_is_a_webhook(user, client_of):
    client, page = client_of(user), f"/leagues/{create_league(user, 'Ours').pk}/chat/"
    assert "valid choice" in client.post(page, {"language": "xx"}).text
    assert "is required" in client.post(page, {"language": "en", "initial-language": "en"}).text
    assert "is required" in client.post(page, {"language": "he", "test": 1}).text
    assert League.objects.get().language == ""
    assert 'value="he" selected' in client.post(page, {"language": "he"}, follow=True).text
    assert League.objects.get().language == "he"


def test_an_older_tab_sets_only_a_language_that_was_chosen_in_it(user, client_of, settings):
    settings.CHAT_HOSTS = ["chat.invalid"]
    league, client = create_league(user, "Ours", "he"), client_of(user)
    page, older_tab = f"/leagues/{league.pk}/chat/", {"initial-language": "he", "language": "he"}
    assert 'name="initial-language" value="he"' in client.get(page).text
    set_language(league, "es", user)
    assert client.post(page, older_tab | {"language": "es"}).status_code == 302
    assert client.post(page, older_tab | {"address": SLACK}).status_code == 302
    assert League.objects.get().language == "es"


def test_a_site_of_one_language_hides_the_choice_but_keeps_it(user, client_of, offer, settings):
    settings.CHAT_HOSTS = ["chat.invalid"]
    league, client = create_league(user, "Ours", "he"), client_of(user)
    offer("de")
    page = client.post(f"/leagues/{league.pk}/chat/", {"address": SLACK}, follow=True)
    assert 'id="id_language"' not in page.text
    assert trial_message(Webhook.objects.get()).startswith("Das ist ein Test.")
    assert League.objects.get().language == "he"


def test_a_digest_has_its_leagues_months_and_numbers_whoever_triggers_it(user):
    league, today = start(user), make_puzzles(1)[0]
    set_language(league, "de", user)
    imported(league, ("Ann", TODAY, 3), ("Bo", TODAY, 4))
    with translation.override("es"):
        lines = digest(league, today)
        assert translation.get_language() == "es"
    assert lines[:2] == [f"Wordle 1.{TODAY - 1000} in Family", "2 haben gespielt · Schnitt 3,5"]
    assert lines[4] == "Der November bisher, noch ohne Platzierte: Ann 3,00, Bo 4,00"


@pytest.mark.parametrize(("address", "name"), [(SLACK, "&lt;a*&gt;"), (DISCORD, r"\<a\*\>")])
def test_each_hebrew_line_runs_from_the_right_and_names_stay_escaped(user, address, name):
    [puzzle] = make_puzzles(1)
    finish(puzzle, 7, new_visitor(user))
    *lines, link = digest(create_league(user, "<a*>", "he"), puzzle, address)
    assert ({line[0] for line in lines}, link) == ({FROM_RIGHT}, LINK)
    assert lines[0].endswith(isolated(name))
    assert lines[2] == f"{FROM_RIGHT}{isolated('X/6')}: {isolated('ada')}"
    assert lines[3].endswith(f"נובמבר עד כה, עדיין בלי מדורגים: {isolated('ada')} 7.00")


def test_a_hebrew_name_does_not_turn_an_english_line(user, make_user):
    [puzzle], league = make_puzzles(1), create_league(user, "Office")
    join_league(league, dana := make_user("דנה"))
    finish(puzzle, 3, new_visitor(dana))
    assert f"{FROM_LEFT}3/6: {isolated('דנה')}" in digest(league, puzzle)


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("The service failed (503).", "Der Dienst hatte einen Fehler (503)."),
        ("The service asked us to slow down (429).", "langsamer zu senden (429)."),
        ("The service could not be reached.", "Der Dienst war nicht erreichbar."),
        ("An unknown {reason} (418).", "An unknown {reason} (418)."),
    ],
)
def test_a_failure_that_any_release_stored_is_in_the_readers_language(
    user, client_of, stored, shown
):
    league = create_league(user, "Ours", "he")
    Webhook.objects.create(league=league, done_through=0, failed_at=timezone.now(), failure=stored)
    assert shown in client_of(user).get(f"/leagues/{league.pk}/chat/", **asking_for("de")).text


def test_a_made_up_name_is_in_the_leagues_language_whoever_imports(user):
    set_language(league := start(user), "de", user)
    chat = telegram(
        telegram_message(None, share(5, 3), "user1"), telegram_message("\u200b", share(5, 4))
    )
    with translation.override("es"):
        import_chat(league, user, chat, timezone.now())
    assert set(map(str, league.senders.all())) == {"Gelöschtes Konto", "Gast"}


def test_a_report_is_in_the_readers_language_and_the_download_in_english(user, client_of):
    report = imported(league := start(user), ("Ann", 5, 3), ("Ann", 5, 4)).get_absolute_url()
    assert "Hay dos resultados" in client_of(user).get(report, **asking_for("es")).text
    tie_guest(league, league.senders.get().pk, user, user)
    with translation.override("es"):
        assert unclear_results_of(user)[0]["why"].startswith("There are two scores")


def test_a_former_member_is_translated_for_people_only(user, make_user, client_of):
    days, league = closed_month(make_puzzles(63)), create_league(user, "Ours", "de")
    join_league(league, bob := make_user("bob"))
    for puzzle in days[:10]:
        finish(puzzle, 2, new_visitor(bob))
    bob.delete()
    client, home = client_of(user), league.get_absolute_url()
    assert digest(league, days[-1])[-2].endswith("gewinnt ein früheres Mitglied!")
    assert "un antiguo miembro" in client.get(f"{home}month/", **asking_for("es")).text
    assert "a former member" in client.get(f"/api/v1{home}winners/", **asking_for("es")).text
