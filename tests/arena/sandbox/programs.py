"""Runs a few lines of Python as a real job."""

from dataclasses import replace
from pathlib import Path
from textwrap import dedent, indent

import pytest

from arena.sandbox import Allowance, Job, Process, self_test

ALLOWANCE = Allowance(cpu_seconds=30, wall_seconds=60, memory_bytes=1024**3, log_bytes=1000)

needs_sandbox = pytest.mark.skipif(self_test() is not None, reason=str(self_test()))


def job_of(folder, code, **fields):
    entry = folder / "job.py"
    entry.write_text(
        "import ctypes, fcntl, mmap, os, resource, signal, socket, sys, time\n"
        f"def main(channel):\n{indent(dedent(code), '    ')}\n    channel.receive()\n"
    )
    return Job(entry, **fields)


def process_of(folder, code, **limits):
    return Process(job_of(folder, code), replace(ALLOWANCE, **limits))


def attempt(folder, statement, *, confined=True, **fields):
    """The name of the error that the statement raises, or "worked"."""
    code = f"""
        try:
            {statement}
            channel.send(b"worked")
        except Exception as error:
            channel.send(type(error).__name__.encode())
    """
    with Process(job_of(folder, code, **fields), ALLOWANCE, confined=confined) as process:
        return process.receive().decode()


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False
