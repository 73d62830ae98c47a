import os
import shlex
import sys
from argparse import SUPPRESS
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection

from sitekit.addresses import home
from wordlesite.checks import is_public
from wordlesite.serving import lifeline, scheduler, web, worker
from wordlesite.serving.address import Address
from wordlesite.serving.preparation import prepare
from wordlesite.serving.supervisor import Child, Supervisor

PARTS = ("web", "worker", "scheduler")


class Command(BaseCommand):
    help = "Run the site: the web server, the workers that judge bots, and the scheduler."
    # Made once in `_supervise`, not again by every part.
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")
        parser.add_argument("--only", choices=PARTS, help="run one part, not all three")
        parser.add_argument("--supervised", choices=PARTS, help=SUPPRESS)

    def handle(self, *args: Any, **options: Any) -> None:
        address = Address.resolve(options["host"], options["port"])
        if options["supervised"]:
            _run_part(options["supervised"], address)
            return
        with suppress(KeyboardInterrupt):
            self._supervise(_parts_to_run(options["only"]), address)

    def _supervise(self, parts: tuple[str, ...], address: Address) -> None:
        self.check()
        if "web" in parts:
            address.require_free()
        prepare(static_files="web" in parts)
        greeting = _greeting(parts, address)
        connection.close()
        with Supervisor(_children(parts, address)) as supervisor:
            while supervisor.tend():
                if greeting and ("web" not in parts or address.is_listening()):
                    self.stdout.write(greeting)
                    self.stdout.flush()
                    greeting = ""


def _parts_to_run(only: str | None) -> tuple[str, ...]:
    if only == "worker" and not settings.ARENA:
        raise CommandError("ARENA is off, so a worker has nothing to do. The site needs none.")
    return (only,) if only else tuple(part for part in PARTS if settings.ARENA or part != "worker")


def _children(parts: tuple[str, ...], address: Address) -> list[Child]:
    serve = [sys.executable, sys.argv[0], "serve", f"--host={address.ip}", f"--port={address.port}"]
    return [
        Child(part, [*serve, "--supervised", part])
        for part in parts
        for _ in range(settings.WORKERS if part == "worker" else 1)
    ]


def _run_part(part: str, address: Address) -> None:
    lifeline.hold()
    if part == "web":
        web.run(address)
    elif part == "worker":
        worker.run()
    else:
        scheduler.run()


def _greeting(parts: tuple[str, ...], address: Address) -> str:
    if "web" not in parts:
        return f"The {parts[0]} is running. Ctrl+C stops it."
    lines = [
        f"{settings.SITE_NAME} is at {urljoin(address.url, home())}",
        f"Its data folder is {settings.DATA_DIR}. Ctrl+C stops it.",
    ]
    if not address.is_loopback and not is_public():
        lines.append("Other machines are refused until ALLOWED_HOSTS has the name that they use.")
    if not User.objects.filter(is_superuser=True).exists():
        lines.append(f"Make the first admin with: {_this_program()} createsuperuser")
    return "\n".join(lines)


def _this_program() -> str:
    """The command that runs this program in another terminal, with the variables it needs."""
    script = Path(sys.argv[0]).absolute()
    words = [sys.executable, str(script)] if script.suffix == ".py" else [str(script)]
    folder = f"DATA_DIR={shlex.quote(str(settings.DATA_DIR))} " if "DATA_DIR" in os.environ else ""
    # The URL may hold a password, so it is not printed.
    database = "DATABASE_URL=... " if os.environ.get("DATABASE_URL") else ""
    return database + folder + shlex.join(words)
