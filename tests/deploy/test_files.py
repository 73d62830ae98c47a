"""The Compose file and the systemd units, as their own tools read them."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.stack.fixtures import skipping_if_not_installed
from tests.stack.servers import program
from tests.stack.site import PROJECT, Site

pytestmark = pytest.mark.extended

DEPLOY = PROJECT / "deploy"
SECRETS = {"POSTGRES_PASSWORD": "a1", "REDIS_PASSWORD": "b2", "SECRET_KEY": "c3d4e5f6" * 8}
PARTS = ("web", "worker", "scheduler")


def run(name, *arguments, cwd):
    with skipping_if_not_installed():
        command = [program(name), *arguments]
    return subprocess.run(command, cwd=cwd, env={"HOME": cwd}, capture_output=True, text=True)


@pytest.fixture
def compose(tmp_path):
    def read(**values):
        shutil.copy(DEPLOY / "compose.yaml", tmp_path)
        filled = "".join(f"{name}={value}\n" for name, value in values.items())
        (tmp_path / ".env").write_text((DEPLOY / "example.env").read_text() + filled)
        return run("docker-compose", "config", "--format=json", cwd=tmp_path)

    return read


@pytest.mark.parametrize("missing", SECRETS)
def test_compose_refuses_to_start_without_a_secret(compose, missing):
    result = compose(**{name: value for name, value in SECRETS.items() if name != missing})
    assert result.returncode != 0
    assert missing in result.stderr


def test_compose_publishes_only_the_web_part_and_only_on_loopback(compose):
    services = json.loads(compose(**SECRETS).stdout)["services"]
    published = [
        (name, port["host_ip"]) for name, each in services.items() for port in each.get("ports", ())
    ]
    assert published == [("web", "127.0.0.1")]


@pytest.mark.parametrize(("values", "replicas"), [({}, 1), ({"WORKER_CONTAINERS": "0"}, 0)])
def test_compose_can_leave_out_the_worker(compose, values, replicas):
    services = json.loads(compose(**SECRETS, **values).stdout)["services"]
    assert services["worker"]["deploy"]["replicas"] == replicas


def test_compose_gives_every_part_the_same_settings_and_the_site_accepts_them(compose, tmp_path):
    config = compose(**SECRETS, ALLOWED_HOSTS="wordle.example", HTTPS="on")
    services = json.loads(config.stdout)["services"]
    web, worker, scheduler = (services[part]["environment"] for part in PARTS)
    assert web == worker == scheduler
    assert [services[part]["command"][:3] for part in PARTS] == [
        ["serve", "--only", part] for part in PARTS
    ]
    site = Site(tmp_path / "site", **web | {"DATA_DIR": str(tmp_path / "data")})
    assert "no issues" in site.manage("check", "--deploy", "--tag=security")


def test_systemd_finds_no_fault_in_the_units(tmp_path):
    for unit in (DEPLOY / "systemd").iterdir():
        # systemd looks for the program too.
        text = unit.read_text().replace("/opt/wordlesite/bin/wordlesite", sys.executable)
        (tmp_path / unit.name).write_text(text)
    units = ["./wordlesite.target", *(f"./wordlesite@{part}.service" for part in PARTS)]
    result = run("systemd-analyze", "verify", "--man=no", *units, cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    # A misspelt option is only a warning.
    assert "wordlesite" not in result.stderr
