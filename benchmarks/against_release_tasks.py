"""One side of `against_release`: does each task named on its input, in the checkout it is run in.

It uses only what the release offers. Each reply is a line of JSON: CPU seconds, and the result.
"""

import json
import resource
import sys
from collections.abc import Callable

import django

GAME = ["flier", "share", "scare", "antic", "stare"]
GAMES_A_ROUND, REVIEWS_A_ROUND = 10, 5


def cpu_seconds() -> float:
    """Of this process and of the sandboxes that it has waited for."""
    uses = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(use.ru_utime + use.ru_stime for use in uses)


def tasks() -> dict[str, Callable[[], object]]:
    from django.core.management import call_command
    from django.test import Client

    from arena.house import HOUSE_PROGRAMS
    from arena.judge import judge
    from games.models import Puzzle
    from solver.exact.problems import Problem, Progress
    from solver.exact.proof import solve
    from solver.words import ANSWERS, Rulebook

    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0, ignore=["redoc", "admin"])
    Client(SERVER_NAME="localhost").get("/api/v1/puzzles/1/")  # Draws the puzzle.
    Puzzle.objects.update(answer=GAME[-1])
    sources = {program.slug: program.source for program in HOUSE_PROGRAMS}

    # A new client loads the middleware again, which lists every static file.
    player, visitors = Client(SERVER_NAME="localhost"), Client(SERVER_NAME="localhost")

    def play(client: Client) -> Client:
        client.cookies.clear()
        client.get("/api/v1/puzzles/1/")
        for turn, word in enumerate(GAME, start=1):
            guess = {"word": word, "turn": turn}
            reply = client.post("/api/v1/puzzles/1/guesses/", guess, "application/json")
            assert reply.status_code < 300, reply.text
        return client

    play(player)

    def review() -> object:
        for _ in range(REVIEWS_A_ROUND):
            page = player.get("/puzzles/1/review/")
            assert page.status_code == 200
        return page.text.count("<rect")

    def judging() -> object:
        tree = judge(sources["first-candidate"], Rulebook.GOLF).tree
        assert tree
        return tree.histogram

    # The proof has few rounds, so even the first must find everything compiled.
    solve(Problem(ANSWERS[::20], ()), Progress(), threads=1)

    def proof() -> object:
        progress = Progress()
        solve(Problem(ANSWERS, ANSWERS), progress, threads=1)
        assert progress.proven
        assert progress.best
        return progress.best.histogram

    return {
        "a guess": lambda: len([play(visitors) for _ in range(GAMES_A_ROUND)]),
        "a review": review,
        "judging": judging,
        "the golf proof": proof,
    }


def main() -> None:
    django.setup()
    by_name = tasks()
    for line in sys.stdin:
        start = cpu_seconds()
        result = by_name[line.strip()]()
        print(json.dumps([cpu_seconds() - start, result]), flush=True)


if __name__ == "__main__":
    main()
