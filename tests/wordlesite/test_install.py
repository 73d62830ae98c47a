"""An installed copy works from any folder, and writes only in DATA_DIR."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest

from tests.stack import programs
from tests.stack.client import Client
from tests.stack.site import PROJECT, Site

pytestmark = pytest.mark.extended


def run(*command, cwd=None):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, with any uncommitted changes, as a repository of its own."""
    if not (shutil.which("git") and (PROJECT / ".git").exists()):
        pytest.skip("this is not a git checkout")
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", f"--git-dir={folder / '.git'}", f"--work-tree={PROJECT}"]
    run("git", "init", "--quiet", folder)
    run(*git, "add", "--all")
    author = ["-c", "user.name=Tests", "-c", "user.email=tests@localhost"]
    run(*git, *author, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "--message=Snapshot")
    return folder


@pytest.fixture(params=["wheel", "git URL"])
def requirement(request, repository, tmp_path):
    if request.param == "git URL":
        return f"git+{repository.as_uri()}"
    # By way of the source archive, so that it is tested too.
    run("git", "clone", "--quiet", repository, tmp_path / "clone")
    run(sys.executable, "-m", "build", "--no-isolation", cwd=tmp_path / "clone")
    return next((tmp_path / "clone" / "dist").glob("*.whl"))


@pytest.fixture
def environment(requirement, tmp_path):
    """A new virtual environment. It borrows the dependencies, so that no network is needed."""
    folder = tmp_path / "environment"
    venv.create(folder, symlinks=True)
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(
        sysconfig.get_path("purelib")
    )
    options = ["--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    run(folder / "bin" / "python", "-m", "pip", "install", *options, requirement)
    return folder


def files_in(*folders):
    return {path: path.lstat().st_mtime_ns for folder in folders for path in folder.rglob("*")}


def test_an_installed_copy_serves_and_judges_from_another_folder(environment, tmp_path):
    home, temporary = tmp_path / "home", tmp_path / "temporary"
    for folder in (home, temporary):
        folder.mkdir()
    before = files_in(environment, home, temporary)
    site = Site(
        tmp_path / "elsewhere",
        command=[str(environment / "bin" / "wordlesite")],
        HOME=str(home),
        TMPDIR=str(temporary),
        DATA_DIR=str(tmp_path / "data"),
    )
    site.environment.pop("NUMBA_CACHE_DIR")
    # A bot author's own name for it, which is also the name of one of our packages.
    (site.folder / "solver.py").write_text(programs.FIRST_CANDIDATE)

    with site:
        site.start()
        ruling = json.loads(site.manage("judge", "solver.py", "--json"))
        ada = Client(site.url).sign_up("ada")
        for page in ("/", "/arena/", "/admin/login/"):
            assets = re.findall(r'"(/static/[^"]+)"', ada.get(page).text)
            assert assets, page
            assert all(ada.get(asset).ok for asset in assets), page
        assert ada.play(["salet"])["game"]["rows"][0]["word"] == "salet"
        verdict = ada.wait_for_status(ada.upload(programs.FIRST_CANDIDATE), "done")

    assert ruling["histogram"] == verdict["histogram"] == programs.FIRST_CANDIDATE_HISTOGRAM
    assert files_in(environment, home, temporary) == before
    assert {path.name for path in site.folder.iterdir()} == {"solver.py", "serve-0.log"}
