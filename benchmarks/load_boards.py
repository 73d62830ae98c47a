"""Leaderboards and the admin's statistics with 1,000,000 games stored, against 30,000."""

from contextlib import ExitStack
from statistics import median

from benchmarks import load_http
from benchmarks.load_site import signed_in_cookies, site_on
from tests.stack.servers import Postgres
from tests.stack.site import Site

PLAYERS = 1000
DAYS = (30, 1000)
ROUNDS = 9
PAGES = {
    **{
        f"{period}, by {sort}": f"/leaderboard/?period={period}&sort={sort}"
        for period in ("today", "week", "month", "all")
        for sort in ("average", "field")
    },
    "admin statistics": "/admin/games/statistics/?days=30",
}


def main() -> None:
    with Postgres() as postgres, ExitStack() as stack:
        sites = [stack.enter_context(site_on(postgres)) for _ in DAYS]
        cookies = [prepare(site, days) for site, days in zip(sites, DAYS, strict=True)]
        print(f"Median ms of {ROUNDS} requests to each site in turn, after a warm-up:")
        for name, path in PAGES.items():
            rounds = [
                [
                    load_http.latencies(site.port, [load_http.request(path, cookie)])[0]
                    for site, cookie in zip(sites, cookies, strict=True)
                ]
                for _ in range(1 + ROUNDS)
            ]
            few, many = (1000 * median(side) for side in zip(*rounds[1:], strict=True))
            print(f"  {name:20} {few:6.0f} {many:6.0f}  ratio {many / few:.2f}")


def prepare(site: Site, days: int) -> str:
    """An admin's cookie for a site on which every player has played every day."""
    options = [f"--players={PLAYERS}", f"--days={days}", "--turnout=100", "--seed=1"]
    print(site.manage("demo", *options), end="", flush=True)
    site.query("VACUUM ANALYZE")
    site.start("web")
    return signed_in_cookies(site, 1, admin=True)[0]


if __name__ == "__main__":
    main()
