import platform
import sys

import pytest

from arena.sandbox import landlock, readable, seccomp, self_test
from arena.sandbox.selftest import find_breaches
from tests.arena.sandbox.programs import attempt, needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]

uncached_self_test = self_test.__wrapped__


def test_the_probe_finds_every_breach_where_there_is_no_confinement():
    assert set(find_breaches(confined=False).split(", ")) >= {
        "read the project",
        "list the project",
        "read /proc",
        "write to a file",
        "alter a file",
        "open a socket",
        "start a process",
        "run a command",
        "signal a process",
        "read another process's limits",
        "map shared memory",
    }


def test_a_filter_that_stops_nothing_fails_the_self_test(monkeypatch):
    allow_all = seccomp.filter_for(platform.machine())[-16:-8]
    monkeypatch.setattr(seccomp, "filter_for", lambda machine: allow_all)
    assert "open a socket, start a process" in uncached_self_test()


def test_an_unknown_processor_is_given_as_the_reason(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "riscv64")
    assert "not on riscv64" in uncached_self_test()


def test_another_system_is_given_as_the_reason(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    assert "needs Linux" in uncached_self_test()


def test_a_kernel_without_landlock_is_given_as_the_reason(monkeypatch):
    monkeypatch.setattr(landlock, "_CREATE_RULESET", 9999)
    assert "Linux 5.13" in uncached_self_test()


def test_the_first_version_of_landlock_is_enough(monkeypatch, tmp_path):
    monkeypatch.setattr(landlock, "_version", lambda: 1)
    assert uncached_self_test() is None
    file = tmp_path / "kept"
    file.write_text("whole")
    for mode in ("os.O_RDONLY", "os.O_WRONLY", "os.O_ACCMODE"):
        statement = f"os.open({str(file)!r}, {mode} | os.O_TRUNC)"
        assert attempt(tmp_path, statement, readable=(file,)) == "PermissionError"
    assert file.read_text() == "whole"


@pytest.mark.parametrize("install_folder", ["site-packages", "dist-packages"])
def test_a_project_installed_inside_the_standard_library_is_not_granted(
    monkeypatch, tmp_path, install_folder
):
    (tmp_path / install_folder / "wordlesite").mkdir(parents=True)
    (tmp_path / "json").mkdir()
    monkeypatch.setattr(readable, "STANDARD_LIBRARY", tmp_path)
    granted = [path for path in readable.runtime_paths() if path.startswith(str(tmp_path))]
    assert granted == [str(tmp_path / "json")]
