"""A chat's import: its time and memory at two sizes, and the guesses made while it runs."""

import os
import random
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from threading import Event

import django
import requests

from benchmarks import load_http
from benchmarks.load_site import anonymous_cookies
from solver.words import MAX_ATTEMPTS
from tests.games.leagues.chat_exports import chats
from tests.stack.client import Client
from tests.stack.site import Site

SIZES = (20_000, 200_000)
SENDERS = 30
MESSAGES_FOR_EACH_RESULT = 4
GAMES = 400
SECONDS_BETWEEN_GUESSES = 0.02
MEGABYTE = 1024**2

_NEW_LEAGUE = """
from tests.games.leagues.chat_exports.factories import wordle_league
print(wordle_league(User.objects.get(username="owner")).pk)
"""
CHAT = (
    "See you on Sunday 🙂",
    "5/6 of us are coming",
    "<Media omitted>",
    "Note to self: never open with that again",
    "Have you seen https://example.com/news/today?\nIt is about the bridge",
)
# Each is repeated to make one message, and the message to make a file.
WORST_TEXTS = {
    "digits": "1",
    "dates": "\n1/4/25, 7",
    "line ends": "\n",
    "brackets": "[7:05 ",
    "quotation marks": ' "',
    "scores": " 3/6",
    "the name and numbers": "Wordle 1,000,000,",
    "squares": "🟩 ",
    "accents": "\u0301\u0316",
}


def main() -> None:
    for write in (as_whatsapp, as_telegram):
        compare_sizes(write)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DATA_DIR=folder, DJANGO_SETTINGS_MODULE="wordlesite.settings")
        django.setup()
        compare_worst_texts()


def chat(messages: int) -> Iterator[tuple[str, str]]:
    rng = random.Random(messages)
    for index in range(messages):
        result, is_chat = divmod(index, MESSAGES_FOR_EACH_RESULT)
        number, sender = divmod(result, SENDERS)
        text = rng.choice(CHAT)
        yield f"Player {sender}", text if is_chat else chats.share(number, rng.randint(2, 7))


def as_whatsapp(messages: int) -> bytes:
    return chats.whatsapp(*chat(messages))


def as_telegram(messages: int) -> bytes:
    return chats.telegram(*(chats.telegram_message(*message) for message in chat(messages)))


def compare_worst_texts() -> None:
    from games.leagues.chat_exports.formats import messages_in
    from games.leagues.chat_exports.sifting import sift
    from games.models import OutsideGame

    print("Reading 1 MB of one text, in messages of 6,000 and of 60,000 characters:")
    game = OutsideGame(name="Wordle", day_of_zero=chats.DAY_OF_ZERO)
    for name, piece in WORST_TEXTS.items():
        seconds = []
        for length in (6000, 60_000):
            text = f"Wordle 9 3/6\n{piece * (length // len(piece))} 3/6"
            content = chats.whatsapp(*[("Ann", text)] * (MEGABYTE // len(text.encode())))
            started = time.process_time()
            sift(messages_in(content), game, chats.DAY_OF_ZERO)
            seconds.append((time.process_time() - started) * MEGABYTE / len(content))
        print(f"  {name:22} {seconds[0]:.2f} s  {seconds[1]:.2f} s  {seconds[1] / seconds[0]:.1f}x")


def compare_sizes(write: Callable[[int], bytes]) -> None:
    print(f"{write.__name__}, on SQLite and one web process:")
    (small_seconds, small_bytes), (seconds, grown) = (measure(write(size)) for size in SIZES)
    print(f"  ratios: time {seconds / small_seconds:.1f}, memory {grown / small_bytes:.1f}")


def measure(content: bytes) -> tuple[float, int]:
    """The import's seconds, and the web process's growth in bytes."""
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder), WEB_PROCESSES="1") as site:
        site.manage("migrate")
        serve = site.start("web")
        owner = Client(site.url).sign_up("owner")
        owner.puzzle()
        address = f"/leagues/{site.python(_NEW_LEAGUE).strip()}/import/"
        owner.get(address)
        words = site.misses()[: MAX_ATTEMPTS - 1]
        cookies = anonymous_cookies(site, GAMES)
        guesses = (each for cookie in cookies for each in load_http.game(cookie, words))

        def resident_bytes() -> int:
            return sum(process.memory_info().rss for process in processes)

        processes = serve.descendants()
        with guessing(site.port, guesses) as idle:
            time.sleep(3)
        upload = requests.Request("POST", site.url, files={"file": content}).prepare()
        headers = {"Content-Type": upload.headers["Content-Type"]}
        at_rest = resident_bytes()
        with guessing(site.port, guesses) as busy, sampling(resident_bytes, 0.02) as memory:
            started = time.perf_counter()
            reply = owner.request(
                "POST", address, data=upload.body, headers=headers, allow_redirects=False
            )
            seconds = time.perf_counter() - started
        if not reply.is_redirect:
            raise RuntimeError(f"The import was refused: {reply.text}")
        [(added,)] = site.query("SELECT added FROM games_chatimport")
    grown = int(max(memory)) - at_rest
    print(f"  {len(content) / MEGABYTE:.1f} MB, {added:,} results: {seconds:.1f} s, ", end="")
    print(f"{grown / MEGABYTE:.0f} MB. A guess at rest: {spread(idle)}. During it: {spread(busy)}")
    return seconds, grown


def spread(seconds: list[float]) -> str:
    figures = median(seconds), quantiles(seconds, n=20, method="inclusive")[-1], max(seconds)
    return "median {:.0f}, 95% {:.0f}, worst {:.0f} ms".format(*(1000 * each for each in figures))


@contextmanager
def guessing(port: int, guesses: Iterator[bytes]) -> Iterator[list[float]]:
    with (
        closing(load_http.Connection(port)) as connection,
        sampling(lambda: connection.seconds_for(next(guesses)), SECONDS_BETWEEN_GUESSES) as seconds,
    ):
        yield seconds


@contextmanager
def sampling(take: Callable[[], float], seconds_between: float) -> Iterator[list[float]]:
    samples: list[float] = []
    done = Event()

    def go_on() -> None:
        while not done.wait(seconds_between):
            samples.append(take())

    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(go_on)
        try:
            yield samples
        finally:
            done.set()
        running.result()


if __name__ == "__main__":
    main()
