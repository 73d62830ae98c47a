"""Counts across real processes."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
import requests

from tests.stack.client import Client
from tests.stack.fixtures import embedded_only
from tests.stack.servers import free_port, is_alive
from tests.stack.site import Site
from tests.stack.waiting import wait_for
from tests.wordlesite.metrics.readings import TOKEN, scrape
from wordlesite.metrics.folder import RESERVED_BYTES

ROUTE = "/health/<part>/"


def ask(client, times):
    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(lambda _: client.get("/health/cache/").ok, range(times)))


def answers(client):
    with suppress(requests.ConnectionError):
        return client.get("/metrics").status_code == 401
    return False


def counted(client):
    reading = scrape(client)
    total = reading.by("route", "requests_total").get(ROUTE, 0)
    assert reading.by("route", "request_duration_seconds_count").get(ROUTE, 0) == total
    return total


@embedded_only
def test_counts_are_summed_outlast_a_process_and_belong_to_one_start_of_one_part(site):
    site.environment |= {"METRICS_TOKEN": TOKEN, "URL_PREFIX": "/play"}
    first, client = site.start("web"), Client(f"{site.url}/play")
    wait_for(lambda: len(first.part("web").children()) == 2)
    sent = 0
    while len(list(site.data_dir.glob("metrics/*/counter_*"))) < 2:
        ask(client, 20)
        sent += 20
        assert sent < 2000, "one process has taken every request"
    assert counted(client) == sent

    killed = first.part("web").children()
    for process in killed:
        process.kill()
    wait_for(lambda: not any(map(is_alive, killed)))
    wait_for(lambda: answers(client))
    ask(client, 20)
    assert counted(client) == sent + 20

    # A second part on the same data folder.
    site.port = free_port()
    site.start("web", WEB_PROCESSES="1")
    other = Client(f"http://127.0.0.1:{site.port}/play")
    ask(other, 3)
    assert (counted(client), counted(other)) == (sent + 20, 3)

    first.stop()
    site.port = free_port()
    site.start("web", WEB_PROCESSES="1")
    assert (counted(Client(f"http://127.0.0.1:{site.port}/play")), counted(other)) == (0, 3)
    assert len(list(site.data_dir.glob("metrics/*"))) == 2

    # Were one sparse, a write to it on a full disk would kill the process.
    files = [file.stat() for file in site.data_dir.glob("metrics/*/*")]
    assert {(file.st_size, file.st_blocks * 512 >= file.st_size) for file in files} == {
        (RESERVED_BYTES, True)
    }


@embedded_only
def test_on_a_full_disk_requests_are_answered_uncounted(site):
    serve = site.start("web", METRICS_TOKEN=TOKEN, WEB_PROCESSES="1")
    for process in serve.descendants():
        process.rlimit(resource.RLIMIT_FSIZE, (RESERVED_BYTES // 2, resource.RLIM_INFINITY))
    client = Client(site.url)
    ask(client, 3)
    assert counted(client) == 0
    assert site.logs().count("requests are not counted") == 1


@pytest.mark.slow
def test_with_no_token_the_library_is_never_loaded_and_no_folder_is_made(tmp_path):
    site = Site(tmp_path)
    code = """
import sys
from django.urls import resolve
from wordlesite.wsgi import application
print(resolve("/metrics").url_name, "prometheus_client" in sys.modules)
"""
    assert site.python(code) == "metrics False\n"
    assert not (site.data_dir / "metrics").exists()
