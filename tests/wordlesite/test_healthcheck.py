import socket
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.stack.servers import free_port
from wordlesite import heartbeats


def check(*options):
    output = StringIO()
    call_command("healthcheck", *options, stdout=output)
    return output.getvalue()


@pytest.mark.parametrize(
    ("part", "key"), [("worker", heartbeats.WORKER), ("scheduler", heartbeats.SCHEDULER)]
)
def test_a_part_is_well_only_by_a_heartbeat_from_this_machine(part, key, monkeypatch):
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(socket, "gethostname", lambda: "another-container")
        heartbeats.beat(key)
    assert heartbeats.is_heard(key)
    with pytest.raises(CommandError, match=f"No {part} is heard on this machine"):
        check("--only", part)
    heartbeats.beat(key)
    assert check("--only", part) == f"{part}: ok\n"


def test_a_site_with_no_arena_needs_no_worker(settings):
    settings.ARENA = False
    assert check("--only", "worker") == ""


def test_a_web_part_that_is_not_there_is_named():
    port = free_port()
    with pytest.raises(CommandError, match=f"does not answer on port {port}"):
        check("--port", str(port))


@pytest.mark.parametrize("host", ["*", ".wordle.example", "wordle.example", "[::1]"])
def test_the_web_part_is_asked_by_a_name_that_it_allows_and_past_https(live_server, settings, host):
    settings.ALLOWED_HOSTS, settings.SECURE_SSL_REDIRECT = [host], True
    assert check("--only", "web", "--port", str(live_server.thread.port)) == "web: ok\n"


def test_any_status_but_200_is_a_failure(live_server, settings):
    settings.URL_PREFIX = "/elsewhere"
    with pytest.raises(CommandError, match="answers /elsewhere/health/database/ with status 404"):
        check("--only", "web", "--port", str(live_server.thread.port))
