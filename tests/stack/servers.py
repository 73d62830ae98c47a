"""Private PostgreSQL and Redis servers, which leave any that the machine runs alone."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Self

import psutil
import psycopg
import redis

from tests.stack.waiting import wait_for

_BELOW_OUTGOING_PORTS = range(20_000, 32_000)


class NotInstalled(Exception):
    pass


def free_port() -> int:
    """A port that neither an outgoing connection nor another worker takes while it is idle."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    while True:
        port = secrets.choice(_BELOW_OUTGOING_PORTS[worker % workers :: workers])
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port


def program(name: str) -> str:
    # Debian keeps servers off a user's PATH.
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    path = shutil.which(name, path=os.pathsep.join([*map(str, folders), os.environ["PATH"]]))
    if path is None:
        raise NotInstalled(f"{name} is not installed")
    return path


class Server:
    stop_signal = signal.SIGTERM
    user: str | None = None

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="wordlesite-server-"))
        self.log = self.folder / "log"
        if self.user:
            shutil.chown(self.folder, self.user)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        raise NotImplementedError

    def start(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command(), stdout=log, stderr=log, cwd=self.folder, user=self.user
            )
        wait_for(lambda: self.process.poll() is not None or self.answers())
        assert self.process.poll() is None, self.log.read_text()

    def stop(self) -> None:
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def restart(self) -> None:
        self.stop()
        self.start()


class Postgres(Server):
    stop_signal = signal.SIGINT
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self, *, waits_for_the_disk: bool = True) -> None:
        """Without waiting, it still outlasts its own crash, though not the machine's."""
        self._fsync = f"--fsync={waits_for_the_disk}"
        initdb = program("initdb")
        super().__init__()
        options = ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "-N"]
        subprocess.run(
            [initdb, *options, "data"],
            cwd=self.folder,
            user=self.user,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def command(self) -> list[str]:
        address = ["-h", "127.0.0.1", "-k", "", f"-p{self.port}"]
        return [program("postgres"), "-D", "data", *address, self._fsync]

    def answers(self) -> bool:
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def crash(self) -> None:
        """No checkpoint is written, so the next start recovers from the write-ahead log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def url(self, database: str = "postgres") -> str:
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def execute(self, statement: str) -> None:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, template: str = "template1") -> str:
        """The URL of an empty database, or of a copy."""
        name = f"site_{secrets.token_hex(4)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)


class Redis(Server):
    def __init__(self) -> None:
        self._program = program("redis-server")
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def command(self) -> list[str]:
        return [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]

    def answers(self) -> bool:
        with redis.Redis.from_url(self.url) as client, suppress(redis.RedisError):
            return bool(client.ping())
        return False

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


def kill_family(pid: int) -> None:
    head = psutil.Process(pid)
    head.suspend()
    family = [head, *head.children(recursive=True)]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    wait_for(lambda: not any(map(is_alive, family)))


def commands_of_children(parent: psutil.Process) -> dict[psutil.Process, list[str]]:
    commands = {}
    for child in parent.children():
        with suppress(psutil.NoSuchProcess):  # It may have just ended.
            commands[child] = child.cmdline()
    return commands


def children_running(parent: psutil.Process, argument: str) -> list[psutil.Process]:
    return [child for child, command in commands_of_children(parent).items() if argument in command]


def is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        # A zombie's other threads may not have ended yet, and hold its sockets open till then.
        has_ended = process.status() == psutil.STATUS_ZOMBIE and process.num_threads() <= 1
        return process.is_running() and not has_ended
    return False
