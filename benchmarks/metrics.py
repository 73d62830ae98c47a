"""What a guess costs with METRICS_TOKEN set, in CPU time, on SQLite.

python -m benchmarks.metrics

The sides take turns in one process, because two processes of the same site differ by as much as the
target. A second side without the token shows the noise that is left.
"""

import os
import sys
import tempfile
import time
from contextlib import closing
from random import Random
from statistics import median

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.test import Client, RequestFactory, override_settings

GAMES = 400
MISSES, ANSWER = ["flier", "share", "scare", "antic", "stake"], "stare"
PUZZLE = "/api/v1/puzzles/1/"
TOKEN = "benchmark"
TARGET = 1.05


class Side:
    def __init__(self, token: str) -> None:
        # The middleware reads the setting as it loads.
        with override_settings(METRICS_TOKEN=token):
            self._application = WSGIHandler()
        self.seconds: list[float] = []

    def play_a_game(self) -> None:
        visitor, seconds = RequestFactory(SERVER_NAME="localhost"), 0.0
        self._answer(visitor, visitor.get(PUZZLE).environ)
        csrf = {"X-CSRFToken": visitor.cookies["csrftoken"].value}
        for turn, word in enumerate(MISSES, start=1):
            guess = {"word": word, "turn": turn}
            request = visitor.post(f"{PUZZLE}guesses/", guess, "application/json", headers=csrf)
            started = time.process_time()
            self._answer(visitor, request.environ)
            seconds += time.process_time() - started
        self.seconds.append(seconds / len(MISSES))

    def _answer(self, visitor: RequestFactory, environ: dict[str, object]) -> None:
        with closing(self._application(environ, lambda *_: None)) as reply:  # type: ignore[arg-type]
            if reply.status_code != 200:
                sys.exit(f"Unexpected reply: {reply.status_code}")
            visitor.cookies.update(reply.cookies)

    def against(self, base: "Side") -> float:
        return median(a / b for a, b in zip(self.seconds, base.seconds, strict=True))


def guesses_counted() -> float:
    from prometheus_client.parser import text_string_to_metric_families

    with override_settings(METRICS_TOKEN=TOKEN):
        bearer = {"Authorization": f"Bearer {TOKEN}"}
        reply = Client(SERVER_NAME="localhost").get("/metrics", headers=bearer)
    return sum(
        sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
        if sample.name == "wordlesite_requests_total" and sample.labels["method"] == "POST"
    )


def measure() -> None:
    from games.models import Puzzle

    call_command("migrate", verbosity=0)
    Client(SERVER_NAME="localhost").get(PUZZLE)  # Draws the puzzle.
    Puzzle.objects.update(answer=ANSWER)
    off, on, control = sides = [Side(""), Side(TOKEN), Side("")]
    order = Random(0)
    for _ in range(GAMES):
        for side in order.sample(sides, len(sides)):
            side.play_a_game()
    if (counted := guesses_counted()) != GAMES * len(MISSES):
        sys.exit(f"The metrics count {counted:.0f} of {GAMES * len(MISSES)} guesses.")
    print(f"Medians of {GAMES} games; load average {os.getloadavg()[0]:.1f}")
    print(f"off        {median(off.seconds) * 1000:.2f} ms of CPU time a guess")
    print(
        f"on         {median(on.seconds) * 1000:.2f} ms, {on.against(off):.3f} (target: {TARGET})"
    )
    print(f"off again  {median(control.seconds) * 1000:.2f} ms, {control.against(off):.3f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="wordlesite.settings",
            DATA_DIR=folder,
            DATABASE_URL="",
            REDIS_URL="",
        )
        django.setup()
        measure()


if __name__ == "__main__":
    main()
