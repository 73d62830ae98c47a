"""What a guess costs with METRICS_TOKEN set, in the CPU time of real web parts that take turns.

python -m benchmarks.metrics

A second site without the token shows how much of the ratio is noise. All three are on SQLite.
"""

import os
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

import psutil
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import load_http
from benchmarks.load_site import anonymous_cookies
from tests.stack.client import Client
from tests.stack.site import Site

ROUNDS, GAMES_A_ROUND, GUESSES_A_GAME = 120, 5, 5
GUESSES_A_ROUND = GAMES_A_ROUND * GUESSES_A_GAME
TOKEN = "benchmark"
TARGET = 1.05


class Side:
    def __init__(self, site: Site, token: str) -> None:
        self.site = site
        serve = site.start(
            "web", METRICS_TOKEN=token, WEB_PROCESSES="1", NEW_GAMES_PER_HOUR="1000000"
        )
        Client(site.url).puzzle()
        (self._process,) = serve.part("web").children()
        self._words = site.misses()[:GUESSES_A_GAME]
        self._cookies = anonymous_cookies(site, ROUNDS * GAMES_A_ROUND)
        self.seconds: list[float] = []

    def play_a_round(self) -> None:
        games = [load_http.game(self._cookies.pop(), self._words) for _ in range(GAMES_A_ROUND)]
        before = cpu_seconds(self._process)
        load_http.latencies(self.site.port, [guess for game in games for guess in game])
        self.seconds.append((cpu_seconds(self._process) - before) / GUESSES_A_ROUND)


def cpu_seconds(process: psutil.Process) -> float:
    """From the scheduler's count of nanoseconds, since psutil's figure moves in steps of 10 ms."""
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def guesses_counted(site: Site) -> float:
    reply = Client(site.url).get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"})
    return sum(
        sample.value
        for family in text_string_to_metric_families(reply.text)
        for sample in family.samples
        if sample.name == "wordlesite_requests_total" and sample.labels["method"] == "POST"
    )


def ratio(side: Side, base: Side) -> float:
    return median(ours / theirs for ours, theirs in zip(side.seconds, base.seconds, strict=True))


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        on, off, control = sides = [
            Side(stack.enter_context(Site(folder / str(number))), token)
            for number, token in enumerate((TOKEN, "", ""))
        ]
        for number in range(ROUNDS):
            first = number % len(sides)
            for side in sides[first:] + sides[:first]:
                side.play_a_round()
        if (counted := guesses_counted(on.site)) != ROUNDS * GUESSES_A_ROUND:
            sys.exit(f"The metrics count {counted:.0f} of {ROUNDS * GUESSES_A_ROUND} guesses.")
    print(f"Medians of {ROUNDS} rounds; load average {os.getloadavg()[0]:.1f}")
    print(f"off        {median(off.seconds) * 1000:.2f} ms of CPU time a guess")
    print(f"on         {median(on.seconds) * 1000:.2f} ms, {ratio(on, off):.3f} (target: {TARGET})")
    print(f"off again  {median(control.seconds) * 1000:.2f} ms, {ratio(control, off):.3f}")


if __name__ == "__main__":
    main()
