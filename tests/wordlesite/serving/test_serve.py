import re
import signal
import socket

import pytest
from django.core.management import CommandError

from tests.stack.client import Client
from tests.stack.fixtures import embedded_only, servers_only
from tests.stack.servers import free_port, is_alive
from tests.stack.site import Site
from tests.stack.waiting import wait_for
from wordlesite.serving.address import Address

ALL_WELL = dict.fromkeys(["database", "cache", "worker", "scheduler", "sandbox"], "ok")


def test_serve_runs_every_part_and_stops_them_all(site):
    serve = site.start()
    client = Client(site.url)
    wait_for(lambda: client.health() == ALL_WELL)
    assert f"is at {site.url}/" in serve.log.read_text()
    assert "manage.py createsuperuser" in serve.log.read_text()

    everything = serve.descendants()
    serve.process.send_signal(signal.SIGTERM)
    assert serve.process.wait() == 0
    assert not any(map(is_alive, everything))
    assert "Traceback" not in serve.log.read_text()


@embedded_only
def test_a_part_that_dies_is_started_again_and_leaves_nothing_behind(site):
    serve = site.start()
    wait_for(lambda: Client(site.url).health() == ALL_WELL)
    before = serve.descendants()
    for name in ("web", "worker", "scheduler"):
        serve.part(name).kill()
    wait_for(lambda: not any(map(is_alive, before)))
    wait_for(Address("127.0.0.1", site.port).is_listening)
    assert Client(site.url).puzzle()["number"] == 1
    assert all(is_alive(serve.part(name)) for name in ("worker", "scheduler"))


@embedded_only
def test_static_files_are_served_hashed_and_collected_only_when_they_change(site):
    manifest = site.data_dir / "static" / "staticfiles.json"
    collected_at = manifest.stat().st_mtime_ns
    site.start("web")
    assert manifest.stat().st_mtime_ns == collected_at

    client = Client(site.url)
    stylesheet = re.search(r"/static/css/base\.\w{12}\.css", client.get("/").text)
    headers = client.get(stylesheet[0]).headers
    assert "immutable" in headers["Cache-Control"]
    assert headers["Content-Encoding"] == "gzip"

    (site.data_dir / "static.stamp").write_text("an older version's")
    site.port = free_port()
    site.start("web")
    assert manifest.stat().st_mtime_ns > collected_at


@servers_only
def test_machines_that_start_together_migrate_once(new_site, tmp_path):
    shared = {name: new_site.environment[name] for name in ("DATABASE_URL", "REDIS_URL")}
    with Site(tmp_path / "second", **shared) as second:
        for serve in [new_site.launch("scheduler"), second.launch("scheduler")]:
            serve.wait_until_ready()
    assert not new_site.query(
        "SELECT 1 FROM django_migrations GROUP BY app, name HAVING COUNT(*) > 1"
    )


@pytest.mark.extended
def test_parts_that_start_together_share_a_data_folder_with_an_odd_name(tmp_path):
    with Site(tmp_path, DATA_DIR=str(tmp_path / "my data?#%20;é")) as site:
        for serve in [site.launch("scheduler"), site.launch("scheduler")]:
            serve.wait_until_ready()
    assert (tmp_path / "my data?#%20;é" / "broker.sqlite3").exists()
    assert len([path for path in tmp_path.iterdir() if path.suffix != ".log"]) == 1


def test_a_database_that_is_down_is_named_as_the_cause(tmp_path, postgres):
    site = Site(tmp_path, DATABASE_URL=postgres.url("missing"))
    result = site.attempt("serve", "--only", "worker")
    assert result.returncode == 1
    assert "The database cannot be opened" in result.stderr
    assert "Traceback" not in result.stderr


def test_a_port_is_in_use_even_if_its_holder_would_share_it():
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as holder:
        port = holder.getsockname()[1]
        with pytest.raises(CommandError, match=f"Port {port} is in use"):
            Address.resolve("localhost", port).require_free()


@pytest.mark.parametrize("port", [0, -1, 65536])
def test_a_port_out_of_range_is_refused(port):
    with pytest.raises(CommandError, match="from 1 to 65535"):
        Address.resolve("127.0.0.1", port)


@pytest.mark.parametrize(
    ("host", "url"),
    [
        ("localhost", "http://127.0.0.1:8000/"),
        ("0.0.0.0", "http://127.0.0.1:8000/"),
        ("[::1]", "http://[::1]:8000/"),
        ("::", "http://[::1]:8000/"),
    ],
)
def test_the_printed_address_is_one_that_a_browser_can_open(host, url):
    assert Address.resolve(host, 8000).url == url
