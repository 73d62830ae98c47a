"""Whatever happens to the servers, an acknowledged guess is kept and the line is right."""

import signal
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest
import requests

from solver.words import LOSS_SCORE, MAX_ATTEMPTS
from tests.stack.client import Client
from tests.stack.fixtures import servers_only
from tests.stack.servers import kill_family
from tests.stack.waiting import wait_for

AGGREGATE = "SELECT COUNT(*), AVG(score) FROM games_game WHERE score IS NOT NULL AND NOT excluded"


@pytest.fixture
def web(site):
    serve = site.start("web", NEW_GAMES_PER_HOUR="100000")
    Client(site.url).puzzle()
    return serve


@pytest.fixture
def misses(site, web):
    return site.misses()


def words_for(score, misses, answer):
    return misses[:MAX_ATTEMPTS] if score == LOSS_SCORE else [*misses[: score - 1], answer]


def words_of(state):
    return [row["word"] for row in state["game"]["rows"]]


def assert_line_is_the_aggregate(site):
    [(played, average)] = site.query(AGGREGATE)
    line = Client(site.url).puzzle()["line"]
    assert line == {"played": played, "average": pytest.approx(float(average))}


def all_at_once(action, items):
    gate = threading.Barrier(len(items))

    def act(item):
        gate.wait()
        return action(item)

    with ThreadPoolExecutor(len(items)) as pool:
        return list(pool.map(act, items))


@contextmanager
def crowd_playing(site, words):
    """Yields each visitor with the words that the server has acknowledged to them."""
    acknowledged, going_home = {}, threading.Event()

    def play_one_game():
        client = Client(site.url)
        client.puzzle()
        for turn, word in enumerate(words, start=1):
            client.guess(word, turn).raise_for_status()
            acknowledged[client] = words[:turn]

    def play_on():
        while not going_home.is_set():
            with suppress(requests.RequestException):
                play_one_game()
            time.sleep(0.05)

    def wait_for_more_games():
        enough = len(acknowledged) + 20
        wait_for(lambda: len(acknowledged) >= enough)

    with ThreadPoolExecutor() as pool:
        players = [pool.submit(play_on) for _ in range(4)]
        try:
            wait_for_more_games()
            yield acknowledged
            wait_for_more_games()
        finally:
            going_home.set()
    for player in players:
        player.result()


def assert_nothing_was_lost(site, acknowledged):
    for client, words in acknowledged.items():
        assert words_of(client.puzzle())[: len(words)] == words
    # A process that died between a commit and dropping the cached line leaves it stale a moment.
    Client(site.url).play([site.answer()])
    assert_line_is_the_aggregate(site)


def test_every_acknowledged_guess_survives_a_killed_web_server(site, web, misses):
    with crowd_playing(site, words_for(4, misses, site.answer())) as acknowledged:
        kill_family(web.part("web").pid)
    assert_nothing_was_lost(site, acknowledged)


@servers_only
def test_every_acknowledged_guess_survives_a_crash_of_postgres(site, misses, postgres):
    with crowd_playing(site, words_for(4, misses, site.answer())) as acknowledged:
        postgres.crash()
        try:
            assert Client(site.url).health()["database"] == "down"
        finally:
            postgres.start()
    assert_nothing_was_lost(site, acknowledged)


@servers_only
def test_with_redis_down_people_still_sign_up_and_play_and_the_line_is_right(site, misses, redis):
    answer = site.answer()
    Client(site.url).play(words_for(4, misses, answer))
    redis.kill()
    assert Client(site.url).health()["cache"] == "down"
    for name in ("ada", "bob", "cyd"):
        Client(site.url).sign_up(name).play(words_for(4, misses, answer))

    assert Client(site.url).sign_in("ada").get("/").ok
    reply = Client(site.url).play(words_for(LOSS_SCORE, misses, answer))
    assert reply["line"] == {"played": 5, "average": 4.6}
    assert_line_is_the_aggregate(site)

    redis.start()
    wait_for(lambda: Client(site.url).health()["cache"] == "ok")
    assert_line_is_the_aggregate(site)


@servers_only
def test_people_still_play_while_redis_answers_nothing(site, misses, redis):
    redis.process.send_signal(signal.SIGSTOP)
    try:
        reply = Client(site.url).play(words_for(3, misses, site.answer()))
        assert reply["line"] == {"played": 1, "average": 3}
        assert_line_is_the_aggregate(site)
    finally:
        redis.process.send_signal(signal.SIGCONT)


def test_fifty_clients_racing_on_one_game_leave_one_legal_game(site, misses):
    player = Client(site.url)
    player.puzzle()
    winners = []
    for turn in range(1, MAX_ATTEMPTS + 1):
        words = misses[50 * turn :][:50]
        replies = all_at_once(lambda word: player.twin().guess(word, turn), words)  # noqa: B023
        assert Counter(reply.status_code for reply in replies) == {200: 1, 409: 49}
        winners += [word for word, reply in zip(words, replies, strict=True) if reply.ok]
    assert site.query("SELECT guesses, score FROM games_game") == [(",".join(winners), LOSS_SCORE)]
    assert Client(site.url).puzzle()["line"] == {"played": 1, "average": LOSS_SCORE}


def test_two_hundred_games_finishing_at_once_leave_the_line_equal_to_the_aggregate(site, misses):
    answer = site.answer()

    def play_all_but_the_last_word(score):
        client, words = Client(site.url), words_for(score, misses, answer)
        client.play(words[:-1])
        return client, words

    with ThreadPoolExecutor(8) as pool:
        games = list(pool.map(play_all_but_the_last_word, [2, 2, 3, LOSS_SCORE] * 50))
    replies = all_at_once(lambda game: game[0].guess(game[1][-1], len(game[1])), games)

    assert {reply.status_code for reply in replies} == {200}
    assert Client(site.url).puzzle()["line"] == {"played": 200, "average": 3.5}
    assert_line_is_the_aggregate(site)
    assert "locked" not in site.logs()
