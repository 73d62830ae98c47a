"""`solve` with nothing compiled yet. No test waits for all of the compiling."""

import json
import os
import pty
import signal
import subprocess
import termios
from contextlib import contextmanager

import pytest

from tests.stack.site import Site
from tests.stack.waiting import PATIENCE_SECONDS, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "compiled"), NUMBA_DEBUG_CACHE="1")


@contextmanager
def solving(site, errors):
    command = [*site.command, "solve", "crane=BBBBB", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": errors, "text": True}
    with subprocess.Popen(command, env=site.environment, **pipes) as search:
        try:
            yield search
        finally:
            search.kill()


def compiled(site):
    return set(site.folder.glob("compiled/**/*.nbc"))


def test_compiling_stops_unfinished_and_the_next_run_uses_what_was_done(site):
    def interrupt_once_it_has_compiled_more(how):
        before = compiled(site)
        with solving(site, subprocess.PIPE) as search:
            assert "Compiling the search" in search.stderr.readline()
            wait_for(lambda: compiled(site) > before)
            search.send_signal(how)
            output, errors = search.communicate(timeout=PATIENCE_SECONDS)
        assert search.returncode == 130
        assert errors == "Interrupted. Run the same command to go on from here.\n"
        result = json.loads(next(line for line in output.splitlines() if line.startswith("{")))
        assert (result["proven"], sum(result["histogram"])) == (False, result["words_left"])
        return output

    assert "data loaded" not in interrupt_once_it_has_compiled_more(signal.SIGINT)
    assert "data loaded" in interrupt_once_it_has_compiled_more(signal.SIGTERM)


def test_a_signal_does_not_wait_for_a_thread_that_is_compiling(site):
    never_ending = """
import os, threading
from concurrent.futures import ThreadPoolExecutor
from numba import njit
from numba.extending import overload
from arena.management.solving.compiling import watched_compiler

def slow(): ...
overload(slow)(lambda: threading.Event().wait())
with watched_compiler(lambda _: os.kill(os.getpid(), 15), lambda: print("left")):
    with ThreadPoolExecutor() as pool:
        pool.submit(njit(lambda: slow())).result()
"""
    command = [site.command[0], "-c", never_ending]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)
    assert (ended.returncode, ended.stdout, ended.stderr) == (130, "left\n", "")


def test_a_terminal_is_shown_how_far_the_compiling_is(site):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with solving(site, terminal), os.fdopen(screen, errors="replace") as shown:
        os.close(terminal)
        counts = (line.split("compiling: ")[1] for line in shown if "compiling: " in line)
        first = next(counts)
        assert any(int(count.split()[0]) > int(first.split()[0]) for count in counts)
