"""The habits page and its API route, for a player with 1,000 games against one with 100.

python -m benchmarks.habits
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks import load_http
from benchmarks.load_crowd import report
from benchmarks.load_site import signed_in_cookies, site_on
from tests.stack.servers import Postgres
from tests.stack.site import Site

GAMES = (100, 1_000)
ROUNDS = 30
CATCH_UP_REQUESTS = 17
PATHS = {"page": "/me/habits/", "API": "/api/v1/me/habits/"}

# Half are daily games and half practice, as a casual player would have played them.
_PLAY = f"""
from datetime import timedelta
from random import Random
from django.utils import timezone
from games.daily.puzzles import fill_through
from games.models import PracticeGame
from solver.casual import casual_game
from solver.words import final_score
from wordlists.models import ORIGINAL_KEY
now, chance = timezone.now(), Random(0)
fill_through(timezone.localdate() - timedelta({max(GAMES)}))
fill_through(timezone.localdate())
def play(answer):
    words = casual_game(answer, chance)
    score = final_score(words, answer)
    return dict(guesses=",".join(words), score=score, started_at=now, finished_at=now)
for user, count in zip(User.objects.order_by("pk"), {GAMES}):
    player = Player.objects.create(user=user)
    for puzzle in Puzzle.objects.all()[: count // 2]:
        Game.objects.create(player=player, puzzle=puzzle, **play(puzzle.answer))
        PracticeGame.objects.create(
            user=user, word_list_id=ORIGINAL_KEY, answer=puzzle.answer, **play(puzzle.answer)
        )
"""
_WAITING = (
    "from games.models import HabitStudy\n"
    "print(HabitStudy.objects.exclude(games_waiting=0).count())"
)
_FORGET = "from games.models import HabitStudy; HabitStudy.objects.all().delete()"
_DELETE_GAMES = "for user in User.objects.all(): user.practice_games.first().delete()"
_START_GAMES = f"""
import json
from django.utils import timezone
from games.daily.visitors import Visitor
from games.practice.playing import start_practice
users = list(User.objects.order_by("pk")) * {ROUNDS}
games = [start_practice(Visitor(None, user), timezone.now()) for user in users]
print(json.dumps([(game.pk, game.answer) for game in games]))
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        site.manage("migrate")
        measure("SQLite", site)
    with Postgres() as postgres, site_on(postgres) as site:
        measure("PostgreSQL", site)


def measure(database: str, site: Site) -> None:
    cookies = signed_in_cookies(site, len(GAMES))
    site.python(_PLAY)
    site.start("web")
    print(f"{database}: median ms at {GAMES} games")
    visit(site, cookies, PATHS["page"])  # A process is slow on its first request.
    firsts = []
    for _ in range(5):
        site.python(_FORGET)
        firsts.append(visit(site, cookies, PATHS["page"]))
    show("page, first visit", firsts)
    rest = [visit(site, cookies, PATHS["API"]) for _ in range(CATCH_UP_REQUESTS)]
    print(f"  the rest of the larger were covered in {sum(each[-1] for each in rest):.1f} s")
    assert site.python(_WAITING).strip() == "0"
    for name, path in PATHS.items():
        show(name, [visit(site, cookies, path) for _ in range(ROUNDS)])
    for name, path in PATHS.items():
        games, rounds = iter(json.loads(site.python(_START_GAMES))), []
        for _ in range(ROUNDS):
            for cookie in cookies:
                finish(site, cookie, *next(games))
            rounds.append(visit(site, cookies, path))
        show(f"{name}, after a game", rounds)
    rounds = []
    for _ in range(5):
        site.python(_DELETE_GAMES)
        rounds.append(visit(site, cookies, PATHS["page"]))
    show("page, after a removal", rounds)


def visit(site: Site, cookies: list[str], path: str) -> list[float]:
    with closing(load_http.Connection(site.port)) as connection:
        return [connection.seconds_for(load_http.request(path, cookie)) for cookie in cookies]


def finish(site: Site, cookie: str, game_id: int, answer: str) -> None:
    with closing(load_http.Connection(site.port)) as connection:
        path = f"/api/v1/practice/{game_id}/guesses/"
        for guess in load_http.game(cookie, ["salet", answer], path):
            connection.seconds_for(guess)


def show(label: str, rounds: list[list[float]]) -> None:
    report(label, *(1000 * median(side) for side in zip(*rounds, strict=True)))


if __name__ == "__main__":
    main()
