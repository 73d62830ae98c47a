"""Leaderboards, statistics and an admin's changes: 10,000 players over 365 days against 1,000."""

import argparse
import json
import shutil
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks import load_http
from benchmarks.load_site import anonymous_cookies
from tests.stack.servers import Postgres, Redis
from tests.stack.site import Site

PLAYERS = (1_000, 10_000)
ROUNDS = 15
BOARDS = [
    f"period={period}&sort={sort}"
    for period in ("today", "week", "month", "all")
    for sort in ("average", "field")
]
LEAGUES = {"a league of 20": 1, "a league of 500": 2, "an empty board": 3}
STATISTICS = "/admin/games/statistics/?days="

_PRELUDE = """
import json, time
from django.test import Client
from django.utils import timezone
from benchmarks import load_history
from games.leaderboard import Period, Sort, leaderboard
from games.players.moderation import set_players_excluded
from games.figures.rollup import roll_up
"""
_SIGN_IN = """
for name in ("player1", "newcomer"):
    client = Client()
    client.force_login(User.objects.get(username=name))
    print("sessionid=" + client.cookies["sessionid"].value)
"""
# Each step prints when it began and ended, on the clock that all processes share.
_EXCLUDE_OR_RESTORE = """
def timed(name, step, *arguments):
    started = time.monotonic()
    step(*arguments)
    print(json.dumps([name, started, time.monotonic()]))

timed("nothing else happens", time.sleep, 3)
for number in range(770, 777):
    player = Player.objects.filter(user__username=f"player{number}")
    excluded = not player.get().excluded
    timed("a player is excluded or restored", set_players_excluded, player, excluded)
    time.sleep(0.5)
timed("the roll-up follows", roll_up, timezone.now())
"""
_UNCACHED = """
for period in Period:
    started = time.perf_counter()
    leaderboard(period, Sort.FIELD, timezone.now())
    print(period, round(1000 * (time.perf_counter() - started)), end="  ")
"""


class KeptPostgres(Postgres):
    def __init__(self, data: Path) -> None:
        super().__init__()
        self.data = data
        if not data.exists():
            shutil.move(self.folder / "data", data)

    def command(self) -> list[str]:
        return [str(self.data) if word == "data" else word for word in super().command()]


def main() -> None:
    parts = {"pages": compare_pages, "sign-in": adopt, "exclusion": exclude}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("database", choices=["sqlite", "postgres"])
    parser.add_argument("folder", type=Path, help="keeps the day's databases for another run")
    parser.add_argument("--only", choices=parts, action="append")
    options = parser.parse_args()
    folder = options.folder.resolve() / f"{options.database}-{datetime.now(UTC).date()}"
    with ExitStack() as stack:
        sites = [
            stack.enter_context(site_of(count, options.database, folder / str(count)))
            for count in PLAYERS
        ]
        for name in options.only or parts:
            parts[name](sites)


@contextmanager
def site_of(players: int, database: str, folder: Path) -> Iterator[Site]:
    with ExitStack() as stack:
        site = Site(folder, NEW_GAMES_PER_HOUR="1000000", WEB_PROCESSES="1")
        if database == "postgres":
            site.environment["DATABASE_URL"] = stack.enter_context(
                KeptPostgres(folder / "pg")
            ).url()
            site.environment["REDIS_URL"] = stack.enter_context(Redis()).url
        stack.enter_context(site)
        site.manage("migrate")
        if not site.query("SELECT 1 FROM games_puzzle"):
            run(site, f"load_history.fill({players})")
            if database == "postgres":
                site.query("VACUUM ANALYZE")
        run(site, "roll_up(timezone.now())")
        site.start("web")
        yield site


def run(site: Site, code: str) -> str:
    return site.python(_PRELUDE + code)


def compare_pages(sites: list[Site]) -> None:
    admins, newcomers = zip(*(run(site, _SIGN_IN).split() for site in sites), strict=True)

    def page(path: str, cookies: tuple[str, ...] = admins) -> list[Callable[[], float]]:
        return [timer(site, path, cookie) for site, cookie in zip(sites, cookies, strict=True)]

    print(f"Median ms of {ROUNDS} requests to each side in turn, at {PLAYERS} players:")
    for board in BOARDS:
        compare(board, page(f"/leaderboard/?{board}"))
    for name, league in LEAGUES.items():
        cookies = newcomers if "empty" in name else admins
        for period in ("today", "all"):
            compare(f"{name}, {period}", page(f"/leagues/{league}/?period={period}", cookies))
    compare("statistics, 30 days", page(STATISTICS + "30"))
    compare("statistics, 30 days and all", [page(STATISTICS + each)[-1] for each in ("30", "all")])
    for count, site in zip(PLAYERS, sites, strict=True):
        print(f"Ranking {count} players afresh, in ms: {run(site, _UNCACHED)}")


def timer(site: Site, path: str, cookie: str) -> Callable[[], float]:
    return lambda: load_http.latencies(site.port, [load_http.request(path, cookie)])[0]


def compare(name: str, sides: list[Callable[[], float]]) -> None:
    rounds = [[side() for side in sides] for _ in range(1 + ROUNDS)]
    first, second = (1000 * median(side) for side in zip(*rounds[1:], strict=True))
    print(f"  {name:30} {first:6.0f} {second:6.0f}  ratio {second / first:.2f}", flush=True)


def adopt(sites: list[Site]) -> None:
    for count, site in zip(PLAYERS, sites, strict=True):
        printed = run(site, "print(json.dumps(load_history.adopt_uncounted_game()))")
        seconds, others = json.loads(printed)
        print(f"Adoption among {count}: {1000 * seconds:.0f} ms, {others} other players touched")


def exclude(sites: list[Site]) -> None:
    site = sites[-1]
    # Archive games, which wait for the same lock and leave today's boards as they were.
    words, cookies = site.misses()[:5], anonymous_cookies(site, 2000)
    guesses = cycle(guess for cookie in cookies for guess in load_http.game(cookie, words))
    waits = []
    with ThreadPoolExecutor(1) as pool, closing(load_http.Connection(site.port)) as connection:
        change = pool.submit(run, site, _EXCLUDE_OR_RESTORE)
        while not change.done():
            waits.append((time.monotonic(), connection.seconds_for(next(guesses))))
            time.sleep(0.01)
    during = defaultdict(list)
    for name, start, end in map(json.loads, change.result().splitlines()):
        during[name].append((end - start, [wait for at, wait in waits if start - wait < at < end]))
    ordinary = median(during["nothing else happens"][0][1])
    print(f"An ordinary guess takes {1000 * ordinary:.1f} ms. The slowest, in such guesses, while:")
    for name, steps in during.items():
        slowest = [round(max(seconds, default=0) / ordinary) for _, seconds in steps]
        print(f"  {name} ({median(length for length, _ in steps):.2f} s): {slowest}")


if __name__ == "__main__":
    main()
