import fcntl
import os
import platform
import subprocess
import sys

import pytest

from arena import sandbox
from arena.judge import jobs, self_test
from tests.arena.sandbox.programs import needs_sandbox

pytestmark = [needs_sandbox, pytest.mark.slow]

ON_A_PORTABLE_PYTHON = """
import fcntl, os
for module in (fcntl, os):
    for name in dir(module):
        if "SEAL" in name or name.startswith(("memfd", "MFD")):
            delattr(module, name)
from arena.judge import judge
source = b"import wordle; wordle.TABLE\\ndef guess(history, candidates): return candidates[0]"
print(judge(source, "golf").verdict)
"""


def test_a_python_without_memfd_create_and_seals_judges_a_program():
    ran = subprocess.run([sys.executable, "-c", ON_A_PORTABLE_PYTHON], capture_output=True)
    assert (ran.stdout, ran.stderr) == (b"accepted\n", b"")


def test_a_sealed_file_can_be_read_and_not_changed():
    with os.fdopen(sandbox.sealed_file(b"table"), "r+b", buffering=0) as file:
        assert os.pread(file.fileno(), 9, 0) == b"table"
        assert fcntl.fcntl(file, fcntl.F_GETFD) == fcntl.FD_CLOEXEC
        with pytest.raises(PermissionError):
            os.pwrite(file.fileno(), b"c", 0)
        for size in (0, 9):
            with pytest.raises(PermissionError):
                file.truncate(size)


def test_a_fault_that_only_a_judging_meets_fails_the_self_test(monkeypatch, tmp_path):
    (tmp_path / "golf").mkdir()
    monkeypatch.setattr(jobs, "_FOLDERS", tmp_path)
    assert "wordlist.txt" in self_test.afresh()
    assert sandbox.self_test() is None


def test_a_failure_is_tried_again_and_a_pass_is_remembered(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(platform, "machine", lambda: "riscv64")
        assert "riscv64" in self_test.afresh()
    assert self_test() is None
    monkeypatch.setattr(platform, "machine", lambda: "riscv64")
    assert self_test() is None
