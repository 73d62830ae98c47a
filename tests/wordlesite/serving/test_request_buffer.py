"""Requests whose bodies come slowly, in chunks, or never."""

import asyncio
import json
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from django.utils import timezone

from sitekit.arrivals import ARRIVED_AT
from tests.stack.client import Client
from tests.stack.servers import program
from wordlesite.serving import request_buffer

HALF_A_POST = (
    b"POST /accounts/login/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken=" + b"x" * 32 + b"\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 1000\r\n\r\nlogin=ada"
)


def test_half_sent_posts_hold_nobody_up_and_a_chunked_body_is_read(shared_site):
    client, guesses = Client(shared_site.url), "/api/v1/puzzles/1/guesses/"
    with ExitStack() as stack:
        for _ in range(50):
            stack.enter_context(socket.create_connection(("127.0.0.1", shared_site.port))).send(
                HALF_A_POST
            )
        assert len(client.play(["salet"])["game"]["rows"]) == 1

    def send_in_chunks(chunks):
        headers = {"Content-Type": "application/json"}
        return client.request("POST", guesses, data=iter(chunks), headers=headers)

    guess = json.dumps({"word": "crwth", "turn": 2}).encode()
    assert send_in_chunks([guess[:7], guess[7:]]).json()["game"]["rows"][1]["word"] == "crwth"
    just_too_much = [b" " * 64 * 1024] * 81 + [b" "]
    assert send_in_chunks(just_too_much).json()["code"] == "too_large"
    assert "Traceback" not in shared_site.logs()


def test_a_raw_query_and_cookies_sent_apart_are_read(shared_site):
    session = Client(shared_site.url).sign_up("grace").cookies["sessionid"]
    with socket.create_connection(("127.0.0.1", shared_site.port)) as connection:
        connection.sendall(
            "GET /arena/submit/?note=señor HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
            f"Cookie: theme=dark\r\nCookie: sessionid={session}\r\n\r\n".encode()
        )
        reply = connection.makefile("rb").read()
    assert reply.startswith(b"HTTP/1.1 200")
    assert b"note=se%C3%B1or" in reply


def test_an_http2_body_with_no_length_is_read(shared_site):
    token = "x" * 32
    curl = [program("curl"), "--silent", "--noproxy", "*", "--http2-prior-knowledge"]
    curl += ["--request", "POST", "--upload-file", "-", "--cookie", f"csrftoken={token}"]
    curl += ["--header", "Content-Type: application/x-www-form-urlencoded"]
    form = f"csrfmiddlewaretoken={token}&username=ada&password1=correct+horse+battery"
    subprocess.run([*curl, f"{shared_site.url}/accounts/signup/"], input=form.encode(), check=True)
    assert shared_site.query("SELECT username FROM auth_user WHERE username <> 'grace'") == [
        ("ada",)
    ]


def run(coroutine):
    """On a thread of its own, since a browser test may have left an event loop in this one."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, coroutine).result()


def test_a_sender_who_falls_silent_is_sent_away(monkeypatch):
    monkeypatch.setattr(request_buffer, "SILENCE_SECONDS", 0.01)
    scope = {"method": "POST", "path": "/", "query_string": b"", "http_version": "1.1"}
    scope["headers"] = [(b"content-length", b"9")]
    replies = asyncio.Queue()
    site = request_buffer.RequestBuffer(None, threads=1, max_body_bytes=lambda _: 100)
    run(site(scope, asyncio.Queue().get, replies.put))
    assert replies.get_nowait()["status"] == 408


def test_a_header_spelt_with_underscores_cannot_add_to_the_proxys():
    seen = {}

    def site(environ, start_response):
        seen.update(environ)
        start_response("200 OK", [])
        yield b""

    scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
    scope["headers"] = [(b"x-forwarded-for", b"192.0.2.1"), (b"x_forwarded_for", b"192.0.2.99")]
    run(request_buffer.RequestBuffer(site, 1, lambda _: 100)(scope, None, asyncio.Queue().put))
    assert seen["HTTP_X_FORWARDED_FOR"] == "192.0.2.1"


def test_a_request_that_waits_for_a_thread_keeps_its_time_of_arrival():
    waits, both_arrived = [], Event()

    def slow_site(environ, start_response):
        waits.append(timezone.now() - environ[ARRIVED_AT])
        both_arrived.wait()
        time.sleep(0.1)
        start_response("200 OK", [])
        yield b""

    async def two_at_once():
        site = request_buffer.RequestBuffer(slow_site, threads=1, max_body_bytes=lambda _: 100)
        scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
        replies = asyncio.gather(*(site(scope, None, asyncio.Queue().put) for _ in range(2)))
        await asyncio.sleep(0)  # Each runs until it waits for the thread.
        both_arrived.set()
        await replies

    run(two_at_once())
    assert waits[1].total_seconds() > 0.02


def test_a_long_reply_is_sent_whole_but_in_pieces(monkeypatch):
    monkeypatch.setattr(request_buffer, "MAX_REPLY_BYTES_IN_MEMORY", 4)
    sent = []

    def site(environ, start_response):
        start_response("200 OK", [])
        yield from (b"012", b"3456789")

    async def send(message):
        sent.append((message.get("body"), message.get("more_body")))

    scope = {"method": "GET", "path": "/", "query_string": b"", "http_version": "1.1"}
    run(request_buffer.RequestBuffer(site, 1, lambda _: 100)(scope, None, send))
    assert sent[1:] == [(b"0123", True), (b"4567", True), (b"89", False)]
