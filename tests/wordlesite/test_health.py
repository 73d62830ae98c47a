import pytest

from wordlesite import heartbeats

pytestmark = pytest.mark.django_db


@pytest.fixture
def running_parts():
    heartbeats.beat(heartbeats.WORKER)
    heartbeats.beat(heartbeats.SCHEDULER)


def test_a_site_with_every_part_running_is_healthy(client, running_parts):
    response = client.get("/health/")
    assert response.status_code == 200
    assert set(response.json().values()) == {"ok"}
    assert "no-store" in response["Cache-Control"]


def test_silent_parts_are_down(client):
    response = client.get("/health/")
    assert response.status_code == 503
    assert response.json() == {
        "database": "ok",
        "cache": "ok",
        "worker": "down",
        "scheduler": "down",
        "sandbox": "unknown",
    }


def test_a_sound_worker_does_not_hide_one_without_a_sandbox(client, running_parts):
    heartbeats.beat(heartbeats.WORKER_WITHOUT_SANDBOX)
    heartbeats.beat(heartbeats.WORKER)
    response = client.get("/health/")
    assert (response.status_code, response.json()["sandbox"]) == (503, "down")


def test_a_sandbox_that_is_switched_off_is_no_fault(client, running_parts, settings):
    settings.ARENA_SANDBOX = False
    response = client.get("/health/")
    assert (response.status_code, response.json()["sandbox"]) == (200, "off")


def test_one_part_can_be_asked_about_alone(client):
    response = client.get("/health/database/")
    assert (response.status_code, response.json()) == (200, {"database": "ok"})
    assert client.get("/health/worker/").status_code == 503
    assert client.get("/health/printer/").status_code == 404
