"""A daily review, and a guess, with 100,000 games in the day's tree against 1,000."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from statistics import median

from benchmarks import load_http
from benchmarks.load_crowd import report
from benchmarks.load_site import anonymous_cookies, site_on
from tests.stack.client import Client
from tests.stack.servers import Postgres
from tests.stack.site import Site

CROWDS = (1_000, 100_000)
REVIEWS = 40
FOLLOWING_SECONDS = 15
MY_GAME = ["crane", "slate", "stare"]

# Players draw from 3,000 games, some far more often than others, as people favour some openers.
_FINISH_GAMES = """
from random import Random
from django.utils import timezone
from games.figures.changes import rebuild_tallies
from solver.feedback import candidates_after, history_of
from solver.words import ANSWERS
Puzzle.objects.update(answer="stare")
random, now = Random(0), timezone.now()
def skewed(items, count):
    return random.choices(items, [1 / rank for rank in range(1, len(items) + 1)], k=count)
openers = ["crane", *random.sample(ANSWERS, 299)]
left = dict((word, candidates_after(history_of([word], "stare"))) for word in openers)
def game(opener):
    words, candidates = [opener], left[opener]
    while words[-1] != "stare" and len(words) < 6:
        words.append(random.choice(candidates))
        candidates = candidates_after(history_of(words[-1:], "stare"), candidates)
    return dict(guesses=",".join(words), score=len(words) + (words[-1] != "stare"))
games = skewed([game(opener) for opener in skewed(openers, 3000)], {crowd})
players = Player.objects.bulk_create((Player() for _ in games), batch_size=5000)
today = dict(puzzle_id=1, started_at=now, finished_at=now)
rows = (Game(player=player, **today, **each) for player, each in zip(players, games))
Game.objects.bulk_create(rows, batch_size=5000)
rebuild_tallies([1])
"""
_BUILD = """
import time
from games.models import CrowdGame
from games.review.crowd.upkeep import follow_crowds
started = time.monotonic()
follow_crowds(seconds=3600)
print(f"{CrowdGame.objects.count():,} games entered in {time.monotonic() - started:.0f} s")
"""
_FOLLOW = f"""
import time
from wordlesite.serving.scheduler import chores, do_what_is_due, follow_crowds
timetable = [chore for chore in chores() if chore.do is follow_crowds]
end = time.monotonic() + {FOLLOWING_SECONDS}
while time.monotonic() < end:
    do_what_is_due(timetable, time.monotonic())
    time.sleep(0.5)
"""


def main() -> None:
    with Postgres() as postgres, ExitStack() as stack:
        sites = [stack.enter_context(site_on(postgres)) for _ in CROWDS]
        for site, crowd in zip(sites, CROWDS, strict=True):
            prepare(site, crowd)
        visitors = [anonymous_cookies(site, 2000) for site in sites]
        connections = [
            stack.enter_context(closing(load_http.Connection(site.port))) for site in sites
        ]
        print(f"Median ms on each site in turn, at {CROWDS} games:")
        compare_reviews(connections, [cookies.pop() for cookies in visitors])
        compare_guesses(sites[-1], connections, visitors)


def prepare(site: Site, crowd: int) -> None:
    site.start("web")
    Client(site.url).puzzle()
    site.python(_FINISH_GAMES.format(crowd=crowd))
    site.query("VACUUM ANALYZE")
    print(site.python(_BUILD).strip(), flush=True)
    site.query("VACUUM ANALYZE")


def play(connection: load_http.Connection, cookie: str) -> list[float]:
    return [connection.seconds_for(guess) for guess in load_http.game(cookie, MY_GAME)]


def compare_reviews(connections: list[load_http.Connection], cookies: list[str]) -> None:
    sides = list(zip(connections, cookies, strict=True))
    for side in sides:
        play(*side)
    for name, path in {"page": "/puzzles/1/review/", "API": "/api/v1/puzzles/1/review/"}.items():
        rounds = [
            [
                connection.seconds_for(load_http.request(path, cookie))
                for connection, cookie in sides
            ]
            for _ in range(REVIEWS)
        ]
        report(f"review, {name}", *(1000 * median(side) for side in zip(*rounds, strict=True)))


def compare_guesses(
    large: Site, connections: list[load_http.Connection], visitors: list[list[str]]
) -> None:
    """Only the large site's tree is kept up meanwhile."""
    seconds: list[list[float]] = [[] for _ in connections]
    with ThreadPoolExecutor(1) as pool:
        following = pool.submit(large.python, _FOLLOW)
        while visitors[0] and not following.done():
            for side, connection, cookies in zip(seconds, connections, visitors, strict=True):
                side += play(connection, cookies.pop())
        following.result()
    report("guess", *(1000 * median(side) for side in seconds))


if __name__ == "__main__":
    main()
