"""The image's own steps, command and health check. Its `pip install` needs a package index."""

import json
import tempfile
from pathlib import Path

import pytest

from tests.deploy.image import Image
from tests.stack import programs
from tests.stack.client import Client
from tests.stack.fixtures import skipping_if_not_installed
from tests.stack.servers import free_port
from tests.stack.waiting import wait_for

pytestmark = [pytest.mark.extended, pytest.mark.longest]

PUBLIC = {"ALLOWED_HOSTS": ".wordle.example", "HTTPS": "on", "URL_PREFIX": "/play"}


@pytest.fixture
def image():
    # Pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory(prefix="wordlesite-image-") as root:
        with skipping_if_not_installed():
            image = Image(Path(root))
        yield image.build()


def files_in(folder):
    return {path: path.lstat().st_mtime_ns for path in folder.rglob("*")}


def compiled_code(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.nb?")}


def test_the_image_serves_judges_and_checks_itself_with_nothing_left_to_compile(image, tmp_path):
    volume, built = Path(image.settings["VOLUME"]), files_in(image.root / "opt")
    assert image.settings["USER"] == "10001:10001"
    assert list(volume.iterdir()) == list((image.root / "tmp").iterdir()) == []
    assert image.check_health().returncode == 1

    port = free_port()
    # The last --host counts, and a test listens on loopback alone.
    options = ["--host", "127.0.0.1", "--port", str(port)]
    serve = image.start(*image.command, *options, log=tmp_path / "all.log")
    try:
        serve.wait_until_ready()
        wait_for(lambda: image.check_health().returncode == 0)
        ada = Client(f"http://127.0.0.1:{port}").sign_up("ada")
        verdict = ada.wait_for_status(ada.upload(programs.FIRST_CANDIDATE), "done")
        assert verdict["histogram"] == programs.FIRST_CANDIDATE_HISTOGRAM
        assert ada.health()["sandbox"] == "ok"
        assert ada.get("/explorer/").ok
    finally:
        serve.stop()
    assert serve.process.returncode == 0
    assert "does not answer" in image.check_health().stderr

    search = ["wordlesite", "solve", "crane=BBBBB", "--time-limit=60", "--json"]
    assert json.loads(image.run(search).stdout)["proven"]
    in_the_image = compiled_code(image.root / "opt/wordlesite/compiled")
    assert len(in_the_image) > 10
    assert compiled_code(image.root / "tmp/compiled") == in_the_image
    assert compiled_code(volume) == {}

    image.empty_tmp()
    web = image.start("serve", "--only", "web", *options, log=tmp_path / "web.log", **PUBLIC)
    try:
        web.wait_until_ready()
        check = image.check_health(**PUBLIC)
        assert (check.returncode, check.stdout) == (0, "web: ok\n")
    finally:
        web.stop()
    assert files_in(image.root / "opt") == built
