import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from arena.sandbox import Died, Job, OutOfTime, Process, SandboxError
from arena.sandbox.log import CappedLog
from tests.arena.sandbox.programs import ALLOWANCE, is_running, job_of, needs_sandbox, process_of

pytestmark = [needs_sandbox, pytest.mark.slow]

MB = 1024**2
SAY_PID = "channel.send(b'%d' % os.getpid())\n"


def test_a_message_larger_than_a_pipe_arrives_whole(tmp_path):
    with process_of(tmp_path, "channel.send(b'%d' % len(channel.receive()))") as process:
        process.send(bytes(MB))
        assert int(process.receive()) == MB


def test_an_oversized_reply_is_not_read(tmp_path):
    with (
        process_of(tmp_path, "channel.send(bytes(10**6))") as process,
        pytest.raises(Died, match="descriptor"),
    ):
        process.receive()


@pytest.mark.parametrize(
    "code",
    [
        "time.sleep(600)",
        "os.closerange(0, 64); time.sleep(600)",
        "while True: print('x' * 1000)",
    ],
)
def test_the_clock_ends_a_program_that_neither_reads_nor_replies(tmp_path, code):
    with process_of(tmp_path, SAY_PID + code, wall_seconds=1.5) as process:
        pid = int(process.receive())
        process.send(bytes(MB))
        with pytest.raises(OutOfTime, match=r"1\.5 s by the clock"):
            process.receive()
    assert not is_running(pid)
    assert len(process.log) <= ALLOWANCE.log_bytes


def test_cpu_time_ends_a_program_that_ignores_the_warning_signal(tmp_path):
    code = "signal.signal(signal.SIGXCPU, signal.SIG_IGN)\nwhile True: pass"
    process = process_of(tmp_path, code, cpu_seconds=0.5)
    with pytest.raises(OutOfTime, match=r"0\.5 s of CPU"), process:
        process.receive()
    assert process.usage.cpu_seconds >= 0.5


def test_peak_memory_is_the_childs_own_and_not_its_parents(tmp_path):
    ballast = b"x" * (200 * MB)
    with process_of(tmp_path, f"b'x' * {50 * MB}; channel.send(b'')") as process:
        process.receive()
    assert 50 * MB < process.usage.peak_memory_bytes < len(ballast) / 2


@pytest.mark.parametrize(
    ("code", "ending"),
    [("os._exit(3)", "exited with status 3"), ("ctypes.string_at(0)", "signal 11")],
)
def test_an_early_end_is_described(tmp_path, code, ending):
    process = process_of(tmp_path, f"print('bye'); {code}")
    with pytest.raises(Died, match=ending), process:
        process.receive()
    assert process.log == b"bye\n"


def test_a_kill_from_outside_is_not_the_programs_fault(tmp_path):
    with process_of(tmp_path, SAY_PID) as process:
        os.kill(int(process.receive()), signal.SIGKILL)
        with pytest.raises(SandboxError, match="from outside"):
            process.receive()


def test_a_failure_to_start_is_not_the_programs_fault_and_leaks_nothing(tmp_path):
    before = set(Path("/proc/self/fd").iterdir())
    for job in (Job(tmp_path / "missing.py"), job_of(tmp_path, "", working_folder=tmp_path / "no")):
        with pytest.raises(SandboxError), Process(job, ALLOWANCE):
            pass
    assert len(list(Path("/proc/self/fd").iterdir())) <= len(before)


def test_the_child_dies_with_its_parent(tmp_path):
    job = job_of(tmp_path, SAY_PID + "time.sleep(600)")
    script = (
        "from pathlib import Path; from arena.sandbox import *\n"
        f"with Process(Job(Path({str(job.entry)!r})), {ALLOWANCE!r}) as child:\n"
        "    print(int(child.receive()), flush=True); child.receive()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        pid = int(parent.stdout.readline())
        assert is_running(pid)
        parent.kill()
    deadline = time.monotonic() + 10
    while is_running(pid) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert not is_running(pid)


@pytest.mark.parametrize("max_bytes", [0, 10, 100, 101])
def test_a_log_keeps_its_start_and_end_within_its_cap(max_bytes):
    log = CappedLog(max_bytes)
    for output in (b"start", *[b"-" * 70] * 9, b"end"):
        log.add(output)
    assert len(bytes(log)) <= max_bytes
    if max_bytes >= 100:
        assert bytes(log).startswith(b"start")
        assert bytes(log).endswith(b"end")
        assert bytes(log).count(b"output cut") == 1
