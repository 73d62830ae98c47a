"""A guess that does not finish a game: its SQL statements, and its rate against an empty view."""

import re
from contextlib import closing
from statistics import median

from benchmarks import load_http
from benchmarks.load_site import anonymous_cookies, signed_in_cookies, site_on
from solver.words import MAX_ATTEMPTS
from tests.stack.client import Client
from tests.stack.servers import Postgres
from tests.stack.site import Site

CLIENTS = 16
ROUNDS = 5
GAMES_A_ROUND = 160
KINDS = {"anonymous": anonymous_cookies, "signed in": signed_in_cookies}


def main() -> None:
    settings = {"DJANGO_SETTINGS_MODULE": "benchmarks.load_empty_settings"}
    with Postgres() as postgres, site_on(postgres, **settings) as site:
        web = site.start("web")
        Client(site.url).puzzle()
        words = site.misses()[: MAX_ATTEMPTS - 1]
        compare_rates(site, words)
        web.stop()
        count_statements(site, postgres, words)


def compare_rates(site: Site, words: list[str]) -> None:
    games = (ROUNDS + 1) * GAMES_A_ROUND
    sides = {}
    for kind, make_cookies in KINDS.items():
        cookies = make_cookies(site, games)
        sides[kind, "empty"] = [load_http.game(each, words, "/api/v1/empty/") for each in cookies]
        sides[kind, "guess"] = [load_http.game(each, words) for each in cookies]

    rates: dict[tuple[str, str], list[float]] = {side: [] for side in sides}
    for first in range(0, games, GAMES_A_ROUND):
        for side, requests in sides.items():
            share = requests[first : first + GAMES_A_ROUND]
            rates[side].append(load_http.requests_a_second(site.port, share, CLIENTS))

    print(f"Requests a second, {CLIENTS} clients, median of {ROUNDS} rounds after a warm-up:")
    for kind in KINDS:
        guess, empty = (median(rates[kind, view][1:]) for view in ("guess", "empty"))
        print(f"  {kind:10} guess {guess:5.0f}  empty view {empty:5.0f}  ratio {guess / empty:.2f}")


def count_statements(site: Site, postgres: Postgres, words: list[str]) -> None:
    """Read from PostgreSQL's own log, which also has what Django's query log leaves out."""
    postgres.execute("ALTER ROLE postgres SET log_statement = 'all'")
    site.start("web", WEB_PROCESSES="1", WEB_THREADS="1")
    print("Statements for each guess of a first game, with the line cached:")
    for kind, make_cookies in KINDS.items():
        warm_up, measured = make_cookies(site, 2)
        load_http.latencies(site.port, load_http.game(warm_up, words))
        counts = []
        with closing(load_http.Connection(site.port)) as connection, postgres.log.open() as log:
            log.read()
            for guess in load_http.game(measured, words):
                connection.seconds_for(guess)
                counts.append(len(re.findall(r"LOG: +(?:statement|execute)", log.read())))
        print(f"  {kind:10} {counts}")


if __name__ == "__main__":
    main()
