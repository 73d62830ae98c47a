from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from sitekit.addresses import home
from wordlesite import heartbeats
from wordlesite.serving.address import Address

PARTS = ("web", "worker", "scheduler")
HEARTBEATS = {"worker": heartbeats.WORKER, "scheduler": heartbeats.SCHEDULER}
PATIENCE_SECONDS = 10


class Command(BaseCommand):
    help = "Fail unless this machine's parts work. Give it the same options as `serve`."
    # They would load every route, and with those the compiler.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--only", choices=PARTS, help="check one part, not all three")

    def handle(self, *args: Any, **options: Any) -> None:
        for part in [options["only"]] if options["only"] else PARTS:
            if part == "web":
                _ask_the_web_part(Address.resolve(options["host"], options["port"]))
            elif part == "worker" and not settings.ARENA:
                continue
            elif not heartbeats.is_heard_here(HEARTBEATS[part]):
                raise CommandError(f"No {part} is heard on this machine.")
            self.stdout.write(f"{part}: ok")


def _ask_the_web_part(address: Address) -> None:
    """Only the database counts, because people can play while everything else is down."""
    # Not by `reverse`, which loads every route.
    path = f"{home()}health/database/"
    server = HTTPConnection(urlsplit(address.url).netloc, timeout=PATIENCE_SECONDS)
    try:
        with closing(server):
            server.request("GET", path, headers={"Host": _an_allowed_host()})
            status = server.getresponse().status
    except (OSError, HTTPException) as error:
        raise CommandError(
            f"The web part does not answer on port {address.port}: {error}"
        ) from None
    if status != HTTPStatus.OK:
        raise CommandError(f"The web part answers {path} with status {status}.")


def _an_allowed_host() -> str:
    pattern = settings.ALLOWED_HOSTS[0]
    return "localhost" if pattern == "*" else pattern.removeprefix(".")
