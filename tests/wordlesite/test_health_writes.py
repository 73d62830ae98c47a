import pytest
from django.db import connection

from sitekit.models import Receipt
from wordlesite import health

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def a_write_is_due(monkeypatch):
    monkeypatch.setattr(health, "_writes", health.WriteProbe())


def test_a_database_that_only_reads_is_down(client):
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SET LOCAL transaction_read_only = on")
            response = client.get("/health/database/")
        else:
            cursor.execute("PRAGMA query_only = on")
            response = client.get("/health/database/")
            cursor.execute("PRAGMA query_only = off")
    assert (response.status_code, response.json()) == (503, {"database": "down"})


def test_probes_in_quick_succession_only_read_and_leave_nothing(client, django_assert_num_queries):
    client.get("/health/database/")
    with django_assert_num_queries(1):
        assert client.get("/health/database/").status_code == 200
    assert not Receipt.objects.exists()
