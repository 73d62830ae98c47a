"""A guess's latency with 100,000 games finished today, against its latency with 1,000."""

from contextlib import ExitStack, closing
from statistics import median, quantiles

from benchmarks import load_http
from benchmarks.load_site import anonymous_cookies, site_on
from tests.stack.client import Client
from tests.stack.servers import Postgres
from tests.stack.site import Site

CROWDS = (1_000, 100_000)
WARM_UP_GAMES = 20
GAMES = 300

_FINISH_GAMES = """
from django.utils import timezone
from games.figures.changes import rebuild_tallies
now, answer = timezone.now(), Puzzle.objects.get().answer
players = Player.objects.bulk_create((Player() for _ in range({crowd})), batch_size=5000)
finished = dict(puzzle_id=1, guesses="salet," + answer, score=2, started_at=now, finished_at=now)
Game.objects.bulk_create((Game(player=each, **finished) for each in players), batch_size=5000)
rebuild_tallies([1])
"""


def main() -> None:
    with Postgres() as postgres, ExitStack() as stack:
        sites = {crowd: stack.enter_context(site_on(postgres)) for crowd in CROWDS}
        games = {crowd: prepare(site, crowd) for crowd, site in sites.items()}
        connections = {
            crowd: stack.enter_context(closing(load_http.Connection(site.port)))
            for crowd, site in sites.items()
        }
        seconds: dict[int, list[list[float]]] = {crowd: [] for crowd in CROWDS}
        for index in range(WARM_UP_GAMES + GAMES):
            for crowd, connection in connections.items():
                seconds[crowd].append(list(map(connection.seconds_for, games[crowd][index])))

    print(f"{GAMES} games of four guesses on each site in turn, in ms, at {CROWDS} finished games:")
    for label, turns in {"every guess": slice(None), "finishing guess": slice(-1, None)}.items():
        few, many = (
            [1000 * each for game in seconds[crowd][WARM_UP_GAMES:] for each in game[turns]]
            for crowd in CROWDS
        )
        report(f"{label}, median", median(few), median(many))
        report(f"{label}, p95", quantiles(few, n=20)[-1], quantiles(many, n=20)[-1])


def prepare(site: Site, crowd: int) -> list[list[bytes]]:
    site.start("web")
    Client(site.url).puzzle()
    site.python(_FINISH_GAMES.format(crowd=crowd))
    site.query("VACUUM ANALYZE")
    assert Client(site.url).puzzle()["line"]["played"] == crowd
    words = [*site.misses()[:3], site.answer()]
    return [load_http.game(each, words) for each in anonymous_cookies(site, WARM_UP_GAMES + GAMES)]


def report(label: str, few: float, many: float) -> None:
    print(f"  {label:24} {few:6.2f} {many:6.2f}  ratio {many / few:.2f}")


if __name__ == "__main__":
    main()
