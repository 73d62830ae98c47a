import platform
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.stack.site import PROJECT
from wordlesite import cli
from wordlesite.platforms import NEWEST_PYTHON, OLDEST_PYTHON, Machine, obstacle_to_installing

DEBIAN = Machine((3, 11), "Linux", "x86_64", ("glibc", "2.36"))
NO_GLIBC = ("", "")


@pytest.mark.parametrize(
    "machine",
    [
        DEBIAN,
        Machine((3, 14), "Linux", "aarch64", ("glibc", "2.28")),
        Machine((3, 13), "Darwin", "arm64", NO_GLIBC),
    ],
)
def test_a_machine_with_every_wheel_is_accepted(machine):
    assert obstacle_to_installing(machine) is None


@pytest.mark.parametrize(
    ("difference", "cause", "remedy"),
    [
        ({"python": (3, 10)}, "not 3.10", "make PYTHON=python3.14"),
        ({"python": (3, 15)}, "not 3.15", "make PYTHON=python3.14"),
        ({"system": "Darwin", "libc": NO_GLIBC}, "Intel Macs", "container"),
        ({"libc": NO_GLIBC}, "Alpine", "Debian"),
        ({"libc": ("musl", "1.2.5")}, "Alpine", "Debian"),
        ({"libc": ("glibc", "2.17")}, "glibc 2.28", "Debian"),
        ({"processor": "armv7l"}, "armv7l", "64-bit"),
        ({"system": "Windows", "processor": "AMD64", "libc": NO_GLIBC}, "Windows", "WSL 2"),
    ],
)
def test_any_other_is_told_why_not_and_what_to_do(difference, cause, remedy):
    obstacle = obstacle_to_installing(DEBIAN._replace(**difference))
    assert cause in obstacle
    assert remedy in obstacle


def test_the_entry_point_refuses_windows(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    with pytest.raises(SystemExit, match="WSL 2"):
        cli.main()


def test_make_refuses_before_it_installs_anything(tmp_path):
    (tmp_path / "wordlesite").mkdir()
    for name in ("Makefile", "pyproject.toml", "constraints.txt", "wordlesite/platforms.py"):
        shutil.copy(PROJECT / name, tmp_path / name)
    too_new = tmp_path / "too_new.py"
    too_new.write_text(
        "import runpy, sys\n"
        "sys.version_info = (3, 99)\n"
        "runpy.run_path(sys.argv[-1], run_name='__main__')\n"
    )
    command = ["make", "run", f"PYTHON={sys.executable} {too_new}"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode != 0
    assert "not 3.99" in result.stderr
    assert not (tmp_path / ".venv").exists()


def test_the_package_and_the_readme_state_the_same_range():
    (_, oldest), (_, newest) = OLDEST_PYTHON, NEWEST_PYTHON
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == f">=3.{oldest},<3.{newest + 1}"
    assert f"Python 3.{oldest} to 3.{newest}" in (PROJECT / "README.md").read_text()
