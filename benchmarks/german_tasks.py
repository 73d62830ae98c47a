"""One side of `german`: does each task named on its input, in the checkout that it is run in.

A task is a line such as "page signed-in de". Each reply is a line of JSON: CPU seconds a request.
"""

import json
import sys
import time
from contextlib import closing
from itertools import count
from statistics import mean

import django
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.test import Client, RequestFactory

MISSES, ANSWER = ["flier", "share", "scare", "antic", "stake"], "stare"
PUZZLE = "/api/v1/puzzles/1/"
PAGES_A_ROUND = 5
_numbers = count()


class Browser:
    """Calls the application itself, since Django's test client would add time of its own."""

    def __init__(self, application: WSGIHandler, language: str, is_signed_in: bool) -> None:
        from django.contrib.auth.models import User

        self._application, self._language = application, language
        headers = {"Accept-Language": language}
        self._requests = RequestFactory(SERVER_NAME="localhost", headers=headers)
        if is_signed_in:
            client = Client()
            client.force_login(User.objects.create(username=f"player{next(_numbers)}"))
            self._requests.cookies = client.cookies
        self.page()

    def page(self) -> float:
        return self._seconds_for(self._requests.get("/").environ)

    def guess(self, word: str, turn: int) -> float:
        csrf = {"X-CSRFToken": self._requests.cookies["csrftoken"].value}
        guess = {"word": word, "turn": turn}
        request = self._requests.post(f"{PUZZLE}guesses/", guess, "application/json", headers=csrf)
        return self._seconds_for(request.environ)

    def _seconds_for(self, environ: dict[str, object]) -> float:
        started = time.process_time()
        with closing(self._application(environ, lambda *_: None)) as reply:  # type: ignore[arg-type]
            self._requests.cookies.update(reply.cookies)
        seconds = time.process_time() - started
        if (reply.status_code, reply.get("Content-Language", "en")) != (200, self._language):
            sys.exit(f"Unexpected reply: {reply.status_code}, {reply.headers}")
        return seconds


def main() -> None:
    django.setup()
    from games.models import Puzzle

    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0, ignore=["redoc", "admin"])
    application = WSGIHandler()
    Browser(application, "en", is_signed_in=False)  # Draws the puzzle.
    Puzzle.objects.update(answer=ANSWER)
    for line in sys.stdin:
        what, who, language = line.split()
        browser = Browser(application, language, is_signed_in=who == "signed-in")
        if what == "guess":
            seconds = [browser.guess(word, turn) for turn, word in enumerate(MISSES, start=1)]
        else:
            seconds = [browser.page() for _ in range(PAGES_A_ROUND)]
        print(json.dumps([mean(seconds), None]), flush=True)


if __name__ == "__main__":
    main()
