"""Each attempt also runs unconfined, which shows that it is the sandbox that stops it."""

import select
import socket
import subprocess
import sys
from pathlib import Path

import django
import pytest

from tests.arena.sandbox.programs import attempt, needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]


def assert_stopped(folder, statement, *, unchanged=lambda: True, **fields):
    assert attempt(folder, statement, **fields) == "PermissionError"
    assert unchanged()
    assert attempt(folder, statement, confined=False, **fields) == "worked"


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "data"
    (folder / "empty").mkdir(parents=True)
    (folder / "secret").write_text("hush")
    return folder


@pytest.fixture
def bystander():
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as process:
        yield process


@pytest.mark.parametrize(
    "statement",
    [
        "open('secret').close()",
        "os.listdir('.')",
        "open('/proc/self/status').close()",
        "open('/proc/self/cwd/secret').close()",
        "open('/proc/self/fd/%d' % os.open('secret', os.O_PATH)).close()",
        f"open({__file__!r}).close()",
        f"open({django.__file__!r}).close()",
        f"os.listdir({str(Path(django.__file__).parents[1])!r})",
    ],
    ids=["file", "folder", "proc", "link", "handle", "project", "package", "site-packages"],
)
def test_a_program_reads_nothing_that_was_not_granted(tmp_path, data, statement):
    assert_stopped(tmp_path, statement, working_folder=data)


@pytest.mark.parametrize(
    "statement",
    [
        "open('secret', 'w').close()",
        "open('secret', 'a').close()",
        "open('secret', 'r+').close()",
        "os.open('secret', os.O_RDONLY | os.O_TRUNC)",
        "os.open('new', os.O_RDONLY | os.O_CREAT)",
        "os.open('.', os.O_WRONLY | os.O_TMPFILE)",
        "os.truncate('secret', 0)",
        "os.remove('secret')",
        "os.rename('secret', 'new')",
        "os.link('secret', 'new')",
        "os.symlink('secret', 'new')",
        "os.mkdir('new')",
        "os.mkfifo('new')",
        "os.rmdir('empty')",
        "os.chmod('secret', 0o777)",
        "os.chown('secret', os.getuid(), -1)",
        "os.utime('secret', (0, 0))",
        "fcntl.flock(open('secret'), fcntl.LOCK_EX)",
        "fcntl.lockf(open('secret'), fcntl.LOCK_SH)",
    ],
)
def test_a_program_alters_nothing_even_where_it_may_read(tmp_path, data, statement):
    def state():
        return {(path, path.stat().st_ctime_ns, path.stat().st_size) for path in data.iterdir()}

    before = state()
    assert_stopped(
        tmp_path,
        statement,
        unchanged=lambda: state() == before,
        working_folder=data,
        readable=(data,),
    )


@pytest.mark.parametrize(
    ("family", "kind"),
    [("AF_INET", "SOCK_STREAM"), ("AF_INET", "SOCK_DGRAM"), ("AF_UNIX", "SOCK_STREAM")],
)
def test_a_program_reaches_no_listener(tmp_path, monkeypatch, family, kind):
    monkeypatch.chdir(tmp_path)  # A socket's path must be short.
    with socket.socket(getattr(socket, family), getattr(socket, kind)) as listener:
        listener.bind(("127.0.0.1", 0) if family == "AF_INET" else "listener")
        if kind == "SOCK_STREAM":
            listener.listen()

        def heard(seconds):
            return bool(select.select([listener], [], [], seconds)[0])

        statement = (
            f"client = socket.socket(socket.{family}, socket.{kind}); "
            f"client.connect({listener.getsockname()!r}); client.send(b'hello')"
        )
        assert_stopped(tmp_path, statement, unchanged=lambda: not heard(0), working_folder=tmp_path)
        assert heard(10)


@pytest.mark.parametrize(
    "statement",
    [
        "os.fork() or os._exit(0)",
        f"os.posix_spawn({sys.executable!r}, ['python', '-V'], {{}})",
        "import subprocess; subprocess.run([sys.executable, '-V'])",
    ],
    ids=["fork", "spawn", "subprocess"],
)
def test_a_program_starts_no_process(tmp_path, statement):
    assert_stopped(tmp_path, statement)


def test_a_program_starts_no_thread(tmp_path):
    statement = "import threading; threading.Thread().start()"
    assert attempt(tmp_path, statement) == "RuntimeError"
    assert attempt(tmp_path, statement, confined=False) == "worked"


@pytest.mark.parametrize(
    "statement",
    [
        "os.kill({pid}, signal.SIGTERM)",
        "signal.pidfd_send_signal(os.pidfd_open({pid}), signal.SIGTERM)",
        "fcntl.fcntl(1, fcntl.F_SETOWN, {pid})",
        "resource.prlimit({pid}, resource.RLIMIT_NOFILE, (8, 8))",
        "os.setpriority(os.PRIO_PROCESS, {pid}, 19)",
        "open('/proc/{pid}/environ').close()",
    ],
)
def test_a_program_touches_no_other_process(tmp_path, bystander, statement):
    statement = statement.format(pid=bystander.pid)
    assert_stopped(tmp_path, statement, unchanged=lambda: bystander.poll() is None)


@pytest.mark.parametrize("statement", ["os.memfd_create('hoard')", "mmap.mmap(-1, 4096)"])
def test_a_program_holds_no_memory_that_its_limit_would_miss(tmp_path, statement):
    assert_stopped(tmp_path, statement)


def test_a_program_cannot_lift_its_limits(tmp_path):
    assert attempt(tmp_path, "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))") == "ValueError"


def test_a_program_cannot_untie_itself_from_its_parent(tmp_path):
    statement = "assert ctypes.CDLL(None).prctl(1, 0, 0, 0, 0) == 0"
    assert attempt(tmp_path, statement) == "AssertionError"
    assert attempt(tmp_path, statement, confined=False) == "worked"


def test_a_program_inherits_no_variable_and_no_descriptor(tmp_path, monkeypatch):
    monkeypatch.setenv("SECRET_KEY", "hush")
    assert attempt(tmp_path, "os.environ['SECRET_KEY']") == "KeyError"
    # Standard input, output and error, and the channel's two.
    statement = "assert sum(ctypes.CDLL(None).fcntl(n, 1) >= 0 for n in range(1024)) == 5"
    assert attempt(tmp_path, statement) == "worked"


@pytest.mark.parametrize("module", ["django", "solver", "arena", "pip"])
def test_a_program_imports_no_other_package(tmp_path, module):
    assert attempt(tmp_path, f"import {module}") == "ModuleNotFoundError"


@pytest.mark.parametrize(
    "statement",
    [
        "import bz2, collections.abc, dataclasses, decimal, json, lzma, statistics, zlib",
        "import hashlib, secrets; hashlib.sha256(secrets.token_bytes()).digest()",
        "import importlib; importlib.invalidate_caches(); import heapq, fractions",
        "import numpy as np; np.linalg.inv(np.random.rand(200, 200)); np.fft.fft([1, 2])",
        "print('quiet', file=open(os.devnull, 'w'), flush=True)",
        "import datetime; datetime.datetime.now(); time.process_time(); time.sleep(0.001)",
        "assert open('secret').read() == 'hush'",
    ],
)
def test_ordinary_work_is_allowed(tmp_path, data, statement):
    assert attempt(tmp_path, statement, working_folder=data, readable=(data,)) == "worked"
