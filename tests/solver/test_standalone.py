"""The solver by itself: with no site, no Django and no POSIX."""

import ast
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from tests.stack.site import PROJECT

SOLVER = PROJECT / "solver"
POSIX_ONLY = ("fcntl", "grp", "pty", "pwd", "readline", "resource", "syslog", "termios", "tty")


def run(*command, **options):
    return subprocess.check_output(command, text=True, **options)


def project_in(folder):
    return tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def nodes_of_the_source():
    for path in SOLVER.rglob("*.py"):
        yield from ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def test_its_package_agrees_with_the_sites():
    ours, sites = project_in(SOLVER), project_in(PROJECT)
    for key in ("version", "requires-python", "license"):
        assert ours[key] == sites[key]
    assert set(ours["dependencies"]) <= set(sites["dependencies"])
    assert [need.partition(">")[0] for need in ours["dependencies"]] == ["numba", "numpy"]
    assert (SOLVER / "LICENSE").read_bytes() == (PROJECT / "LICENSE").read_bytes()


@pytest.mark.slow
def test_importing_it_and_a_first_tree_need_neither_numpy_nor_numba():
    program = """
import sys, solver
assert "solver.words" not in sys.modules
assert set(solver.__all__) <= set(dir(solver))
from solver import *
print(solve(ORIGINAL.answers[:9], time_limit=0).proven, {"numpy", "numba"} & set(sys.modules))
"""
    assert run(sys.executable, "-c", program) == "False set()\n"


@pytest.mark.slow
def test_every_module_imports_without_posix():
    paths = (path.relative_to(PROJECT).with_suffix("") for path in SOLVER.rglob("[!_]*.py"))
    program = f"""
import sys
sys.modules.update(dict.fromkeys({POSIX_ONLY}))
for name in sys.argv[1:]:
    __import__(name)
print("solver.table_folder" in sys.modules)
"""
    assert run(sys.executable, "-c", program, *(".".join(path.parts) for path in paths)) == "True\n"


def test_no_function_imports_posix_later():
    imported = {
        getattr(node, "module", None) or alias.name
        for node in nodes_of_the_source()
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
    }
    assert "numba" in imported
    assert imported.isdisjoint(POSIX_ONLY)


def test_every_text_file_is_opened_with_an_encoding():
    """Windows would otherwise use its own code page."""
    calls = (node for node in nodes_of_the_source() if isinstance(node, ast.Call))
    opens = re.compile(r"\b(open|read_text|write_text)$")
    opening = [ast.unparse(call) for call in calls if opens.search(ast.unparse(call.func))]
    assert opening
    assert [call for call in opening if not re.search(r"encoding=|'[rwa]b'", call)] == []


@pytest.mark.extended
def test_the_example_in_the_docs_runs_in_an_environment_without_django(tmp_path):
    python, packages = environment_with_the_solver(tmp_path)
    page = (PROJECT / "docs" / "solver.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(example.splitlines()) == 5
    (home := tmp_path / "home").mkdir()
    before = set(packages.rglob("*"))

    printed = run(python, "-B", "-c", example, cwd=home, env={"HOME": str(home)})

    assert printed.splitlines() == re.findall(r"# (.*)", example)
    assert set(packages.rglob("*")) == before
    assert list(home.rglob("wordlesite-solver/*/*.nbc"))
    assert {"py.typed", "NOTICE"} <= {path.name for path in packages.glob("solver/**/*")}
    no_django = "import importlib.util; print(importlib.util.find_spec('django'))"
    assert run(python, "-c", no_django, cwd=home, env={}) == "None\n"


def environment_with_the_solver(tmp_path):
    """It borrows numpy and numba, and nothing else, so that no network is needed."""
    venv.create(tmp_path / "environment", symlinks=True)
    python = tmp_path / "environment" / "bin" / "python"
    packages = next(tmp_path.glob("environment/lib/*/site-packages"))
    offline = ["--no-deps", "--no-index", "--no-build-isolation", "--quiet"]
    run(sys.executable, "-m", "pip", "install", *offline, "--target", packages, SOLVER)
    for name in ("numpy", "numba", "llvmlite"):
        for path in Path(sysconfig.get_path("purelib")).glob(f"{name}*"):
            (packages / path.name).symlink_to(path)
    return python, packages
