import socket

import pytest

from arena.sandbox import landlock, seccomp
from tests.arena.sandbox.programs import attempt, needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]


@pytest.mark.parametrize(("version", "outcome"), [(8, "worked"), (9, "PermissionError")])
def test_from_version_9_landlock_alone_keeps_a_program_from_a_unix_socket(
    monkeypatch, tmp_path_factory, version, outcome
):
    if landlock._version() < version:
        pytest.skip(f"This kernel's Landlock is older than version {version}.")
    monkeypatch.setattr(landlock, "_version", lambda: version)
    allow_all = seccomp._instruction(seccomp._RETURN, seccomp._ALLOW)
    monkeypatch.setattr(seccomp, "filter_for", lambda machine: allow_all)
    folder = tmp_path_factory.mktemp("unix")
    path = str(folder / "s")
    with socket.socket(socket.AF_UNIX) as server:
        server.bind(path)
        server.listen()
        assert attempt(folder, f"socket.socket(socket.AF_UNIX).connect({path!r})") == outcome
