"""Backup and restore, on both databases: memory with large uploads, and time with many games."""

import os
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from tests.stack.servers import Postgres
from tests.stack.site import Site

UPLOADS = (20, 200)
PLAYERS, DAYS = 1000, 365
_UPLOAD = """
from django.utils import timezone
from arena.judge import Kind
from arena.entries.submissions import enqueue
author = User.objects.get_or_create(username="ada")[0]
for _ in range({count}):
    draft = Submission(author=author, name="Tree", rulebook="golf")
    enqueue(draft, b"crane\\n" * (5 * 1024**2 // 6), Kind.TREE, timezone.now())
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def main() -> None:
    with Postgres() as postgres:
        for name, server in (("SQLite", None), ("PostgreSQL", postgres)):
            few, many = (
                round_trip(server, "shell", "-c", _UPLOAD.format(count=count)) for count in UPLOADS
            )
            for step, small, large in zip(("backup", "restore"), few, many, strict=True):
                sizes = f"{small.megabytes:.0f} and {large.megabytes:.0f} MB"
                print(f"{name}, {step}: {sizes}, ratio {large.megabytes / small.megabytes:.2f}")
            saved, restored = round_trip(server, "demo", f"--players={PLAYERS}", f"--days={DAYS}")
            times = f"backup {saved.seconds:.1f} s, restore {restored.seconds:.1f} s"
            print(f"{name}: {times}, ratio {restored.seconds / saved.seconds:.2f}", flush=True)


def round_trip(postgres: Postgres | None, *filling: str) -> tuple[Cost, Cost]:
    with tempfile.TemporaryDirectory() as folder:
        old, new = (Site(Path(folder, name)) for name in ("old", "new"))
        for site in (old, new):
            site.environment["DATABASE_URL"] = postgres.new_database() if postgres else ""
        old.manage("migrate")
        old.manage(*filling)
        file = f"{folder}/site.backup"
        return cost_of(old, "backup", file), cost_of(new, "restore", file)


def cost_of(site: Site, *arguments: str) -> Cost:
    started = time.perf_counter()
    with subprocess.Popen([*site.command, *arguments], env=site.environment) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{arguments[0]} failed.")
    return Cost(time.perf_counter() - started, usage.ru_maxrss / 1024)


if __name__ == "__main__":
    main()
