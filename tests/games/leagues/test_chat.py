"""Against a stand-in for the services, over TLS on loopback."""

import json
import shutil
import ssl
import subprocess
import time
from contextlib import suppress
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.utils import timezone

from games.leagues.chat import services
from games.leagues.chat.sending import ChatSender, send_what_is_due, webhooks_due
from games.leagues.chat.webhooks import set_webhook
from games.leagues.membership import create_league, join_league, leave_league
from games.models import Webhook
from sitekit.refusals import Refusal
from tests.games.factories import finish, make_puzzles, new_visitor, noon_of
from tests.games.leagues.test_outside_leagues import imported, paste, start
from tests.stack.waiting import wait_for

SLACK, DISCORD = "/services/T0/B0/secret", "/api/webhooks/1/secret"


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.last_request = self
        self.server.received.append(json.loads(body))
        self.server.may_reply.wait()
        if self.server.dripping:
            self.drip()
            return
        self.send_response(self.server.status)
        self.send_header("Retry-After", "120")
        self.send_header("Location", SLACK)
        self.end_headers()
        self.wfile.write(self.server.body)

    def drip(self):
        """Never silent for long, and never done, until the site hangs up."""
        with suppress(OSError):
            self.wfile.write(self.server.dripping)
            while self.server.dripping:
                self.wfile.write(b"x")
                time.sleep(0.05)
        self.server.hung_up.set()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    path = tmp_path_factory.mktemp("chat") / "stand-in.pem"
    request = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=stand-in -addext"
    files = ["-keyout", path, "-out", path]
    subprocess.run(
        [*request.split(), "subjectAltName=IP:127.0.0.1", *files], check=True, capture_output=True
    )
    return path


@pytest.fixture
def service(certificate, settings, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.received, server.status, server.may_reply = [], 200, Event()
        server.body, server.dripping, server.hung_up = b"", b"", Event()
        server.may_reply.set()
        settings.CHAT_HOSTS = [f"127.0.0.1:{server.server_port}"]
        server.url = f"https://{settings.CHAT_HOSTS[0]}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.dripping = b""
        server.may_reply.set()
        server.shutdown()


@pytest.fixture
def puzzles(db):
    return make_puzzles(3)


@pytest.fixture
def league(user):
    return create_league(user, "Office")


def hook(league, address, puzzles):
    """Set on the middle day, which has closed by the last one's noon."""
    set_webhook(league, address, "https://site.example/", league.owner, noon_of(puzzles[1]))
    return noon_of(puzzles[2])


def send_at(*moments):
    for now in moments:
        for webhook in webhooks_due(now):
            send_what_is_due(webhook.pk, now)


def test_a_closed_day_is_told_once_without_its_word(service, league, user, puzzles):
    finish(puzzles[1], 3, new_visitor(user))
    finish(puzzles[1], 7)
    finish(puzzles[2], 6, new_visitor(user))
    now = hook(league, service.url + SLACK, puzzles)
    send_at(noon_of(puzzles[1]), now, now, now + timedelta(hours=5))
    [message] = service.received
    stage = (
        "ended with nobody ranked" if puzzles[2].date.day == 1 else "so far, with nobody ranked yet"
    )
    assert message["text"].split("\n") == [
        "Wordlesite 2 in Office",
        "Across the site: 2 played · 5.0 average",
        "3/6: ada",
        f"{puzzles[1].date:%B} {stage}: ada 3.00",
        "https://site.example/",
    ]


@pytest.mark.parametrize(
    ("path", "field", "limit"),
    [(SLACK, "text", 4000), (DISCORD, "content", 2000), (f"{DISCORD}/slack", "content", 2000)],
)
def test_names_stay_text_and_a_large_league_fits(service, user, puzzles, path, field, limit):
    league = create_league(user, "<!channel> @everyone **x** [a](b.co)")
    for number in range(40):
        join_league(league, member := User.objects.create(username=f"__{number}__{'x' * 130}"))
        finish(puzzles[1], 1, new_visitor(member))
    send_at(hook(league, service.url + path, puzzles))
    [message] = service.received
    text = message[field]
    assert limit - 200 < len(text) <= limit
    assert " more\n" in text
    assert [each for each in ("<!channel>", "@everyone", "b.co") if each in text] == []
    if path == SLACK:
        assert message["mrkdwn"] is False
    else:
        assert message["allowed_mentions"] == {"parse": []}
        assert [each for each in ("**", "__", "[a]") if each in text] == []


@pytest.mark.parametrize(("status", "tries"), [(500, 4), (429, 4), (404, 1), (302, 1), (307, 1)])
def test_retries_are_bounded_and_the_owner_sees_the_failure(
    service, league, user, puzzles, client_of, status, tries
):
    service.status = status
    now = hook(league, service.url + SLACK, puzzles)
    send_at(now, now + timedelta(seconds=119 if status == 429 else 59))
    assert len(service.received) == 1
    send_at(*(now + timedelta(hours=hours) for hours in range(1, 9)))
    assert len(service.received) == tries
    assert f"({status})" in client_of(user).get(f"/leagues/{league.pk}/chat/").text
    assert "the last message failed" in client_of(user).get(f"/leagues/{league.pk}/").text


@pytest.mark.parametrize("ending", ["", "/", "/slack", "/github/"])
def test_discord_is_asked_to_confirm_on_its_own_route(service, league, puzzles, ending):
    send_at(hook(league, f"{service.url}{DISCORD}{ending}?thread_id=7&wait=false", puzzles))
    assert service.last_request.path == "/api/v10/webhooks/1/secret?thread_id=7&wait=true"
    assert service.last_request.headers["User-Agent"].startswith(
        "DiscordBot (https://site.example/"
    )


def test_a_link_to_a_discord_channel_is_no_webhook(service, league, puzzles, settings, monkeypatch):
    monkeypatch.setattr(services, "_DISCORD_HOSTS", settings.CHAT_HOSTS)
    with pytest.raises(Refusal, match="no webhook"):
        hook(league, f"{service.url}/channels/1/2", puzzles)


def test_a_months_last_message_names_its_winner(service, league, user):
    puzzles = make_puzzles(45)
    turn = max(index for index, puzzle in enumerate(puzzles) if puzzle.date.day == 1)
    for puzzle in puzzles[turn - 10 : turn]:
        finish(puzzle, 1, new_visitor(user))
    now = hook(league, service.url + SLACK, puzzles[turn - 3 :])
    send_at(now, now + timedelta(1))
    won = f"{puzzles[turn - 1].date:%B} is won by ada!"
    assert [won in message["text"] for message in service.received] == [False, True]


def test_saving_again_mends_the_link_and_a_delivery_ends_the_warning(
    service, league, user, puzzles, client_of
):
    service.status, client, page = 500, client_of(user), f"/leagues/{league.pk}/chat/"
    send_at(now := hook(league, service.url + SLACK, puzzles))
    assert "notice warning" in client.get(page).text
    client.post(page, {"address": service.url + SLACK})
    service.status = 200
    send_at(now + timedelta(hours=1))
    assert service.received[-1]["text"].endswith(f"http://testserver/leagues/{league.pk}/")
    assert "Last failure" in client.get(page).text
    assert "notice warning" not in client.get(page).text


def test_a_message_that_may_have_arrived_is_not_sent_again(service, league, puzzles, monkeypatch):
    monkeypatch.setattr(services, "TIMEOUT_SECONDS", 1)
    service.may_reply.clear()
    now = hook(league, service.url + SLACK, puzzles)
    send_at(now, now + timedelta(hours=1))
    assert len(service.received) == 1
    assert "no reply" in Webhook.objects.get().failure


@pytest.mark.parametrize(
    "address",
    [
        "http://{host}/a",
        "https://{host}",
        "https://{host}@127.0.0.2/a",
        "https://me@{host}/a",
        "https://{host}0/a",
        "https://127.0.0.1/a",
        "https://{host}/a b",
        "https://{host}/\N{KELVIN SIGN}",
        "https://{host}/" + "a" * 500,
    ],
)
def test_only_https_on_a_listed_host_is_taken(league, puzzles, settings, address):
    settings.CHAT_HOSTS = ["127.0.0.1:9"]
    with pytest.raises(Refusal, match=r"starts with https://127\.0\.0\.1:9/"):
        hook(league, address.format(host="127.0.0.1:9"), puzzles)


def test_the_address_is_the_owners_secret(service, league, user, make_user, puzzles, client_of):
    join_league(league, heir := make_user("heir"))
    hook(league, service.url + SLACK, puzzles)
    page = f"/leagues/{league.pk}/chat/"
    assert SLACK in client_of(user).get(page).text
    assert client_of(heir).get(page).status_code == 404
    leave_league(league, user)
    assert SLACK not in client_of(heir).get(page).text


@pytest.mark.django_db(transaction=True)
def test_a_test_is_sent_while_neither_the_page_nor_the_scheduler_waits(
    service, league, user, client_of
):
    service.may_reply.clear()
    form = {"address": f" {service.url}{DISCORD} ", "test": "1"}
    client, courier = client_of(user), ChatSender()
    assert (
        "waiting to be sent" in client.post(f"/leagues/{league.pk}/chat/", form, follow=True).text
    )
    courier()
    wait_for(lambda: service.received)
    assert not webhooks_due(timezone.now())
    assert "no reply yet" in client.get(f"/leagues/{league.pk}/chat/").text
    service.may_reply.set()
    wait_for(lambda: Webhook.objects.get().delivered_at)
    assert "See how it went" not in client.get(f"/leagues/{league.pk}/chat/").text
    assert "This is a test" in service.received[0]["content"]


def test_a_discord_address_of_an_old_version_is_sent_to_the_current_one(service, league, puzzles):
    send_at(hook(league, f"{service.url}/api/v6/webhooks/1/secret", puzzles))
    assert service.last_request.path == "/api/v10/webhooks/1/secret?wait=true"


@pytest.mark.parametrize("status", [404, 410])
def test_a_webhook_that_is_gone_is_paused_until_it_is_saved_again(
    service, league, user, make_user, puzzles, client_of, status
):
    service.status, home = status, league.get_absolute_url()
    join_league(league, member := make_user("grace"))
    now = hook(league, service.url + SLACK, puzzles)
    send_at(now, later := now + timedelta(2))
    assert len(service.received) == 1
    assert "are paused" in client_of(user).get(home).text
    assert "are paused" in client_of(user).get(f"{home}chat/").text
    assert "paused" not in client_of(member).get(home).text

    service.status = 200
    set_webhook(league, service.url + SLACK, "https://site.example/", user, later)
    send_at(later, later)
    assert [each["text"][:12] for each in service.received] == ["Wordlesite 2", "Wordlesite 4"]
    assert "paused" not in client_of(user).get(home).text


@pytest.mark.parametrize(
    ("status", "resent"), [(404, True), (403, True), (302, True), (500, True), (200, False)]
)
def test_a_corrected_address_gets_the_message_that_did_not_arrive(
    service, league, user, puzzles, status, resent
):
    service.status = status
    send_at(now := hook(league, service.url + SLACK, puzzles))
    service.status, service.received = 200, []
    for address in ("/services/mistyped-again", "/services/right"):
        set_webhook(league, service.url + address, "https://site.example/", user, now)
    send_at(now, now + timedelta(hours=1))
    assert [each["text"][:12] for each in service.received] == ["Wordlesite 2"] * resent


@pytest.mark.parametrize(("code", "is_forum"), [(220001, True), (50006, False)])
def test_a_forum_channel_is_explained(service, league, user, puzzles, client_of, code, is_forum):
    service.status, service.body = 400, json.dumps({"message": "No.", "code": code}).encode()
    send_at(hook(league, service.url + DISCORD, puzzles))
    page = client_of(user).get(f"/leagues/{league.pk}/chat/").text
    assert ("add ?thread_id=" in page) == is_forum


@pytest.mark.parametrize("path", ["/triggers/T0/1/secret", "/workflows/T0/A0/1/secret", SLACK])
def test_a_slack_workflow_is_explained_on_saving(service, league, user, client_of, path):
    form = {"address": service.url + path}
    page = client_of(user).post(f"/leagues/{league.pk}/chat/", form, follow=True).text
    assert ("starts a Slack workflow" in page) == (path != SLACK)


@pytest.mark.parametrize(
    ("start", "failure"),
    [(b"HTTP/1.1 200 OK\r\nSlow: ", "no reply"), (b"HTTP/1.1 400 No\r\n\r\n", "(400)")],
)
def test_a_service_that_drips_bytes_is_hung_up_on(
    service, league, puzzles, monkeypatch, start, failure
):
    monkeypatch.setattr(services, "TIMEOUT_SECONDS", 1)
    service.dripping = start
    send_at(hook(league, service.url + SLACK, puzzles))
    wait_for(service.hung_up.is_set)
    assert failure in Webhook.objects.get().failure


def test_a_failing_webhooks_tests_wait_behind_other_leagues_messages(
    service, league, user, puzzles
):
    now = hook(league, service.url + SLACK, puzzles)
    Webhook.objects.update(failed_at=now, test_is_waiting=True)
    hook(sound := create_league(user, "Home"), service.url + SLACK, puzzles)
    assert [webhook.league for webhook in webhooks_due(now)] == [sound, league]


@pytest.mark.django_db(transaction=True)
def test_no_lock_is_held_while_a_service_is_waited_for(service, league, user, puzzles):
    now = hook(league, service.url + SLACK, puzzles)
    service.may_reply.clear()
    sender = Thread(target=lambda: (send_at(now), connection.close()))
    sender.start()
    wait_for(lambda: service.received)
    set_webhook(league, service.url + SLACK, "https://moved.example/", user, now)
    service.may_reply.set()
    sender.join()
    assert Webhook.objects.get().delivered_at == now


def test_an_outside_leagues_day_is_told_with_its_guests(service, user, puzzles):
    league = start(user)
    number = league.outside_game.number_on(puzzles[1].date)
    imported(league, ("Mum", number, 7), ("+44 7700 900123", number, 3))
    paste(league, user, number, 3)
    send_at(hook(league, service.url + SLACK, puzzles))
    [message] = service.received
    assert message["text"].split("\n")[:4] == [
        f"Wordle {number:,} in Family",
        "3 played · 4.3 average",
        "3/6: ada, •••23",
        "X/6: Mum",
    ]
