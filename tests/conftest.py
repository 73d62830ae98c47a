from random import Random

import pytest
import time_machine
from django.apps import apps
from django.core.cache import caches
from django.core.servers.basehttp import WSGIRequestHandler
from django.db.models.signals import post_migrate
from django.test import Client
from hypothesis import settings

from arena.contests.words import draw_lists
from games.models import BlockedWord
from tests.clock import START
from tests.options import SITE_FIXTURES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Otherwise each reply of `live_server` on a kept connection waits 40 ms for an acknowledgement.
WSGIRequestHandler.disable_nagle_algorithm = True

PASSWORD = "correct horse battery"


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """A test that commits ends in a flush, which would take the words that a migration blocked."""
    with django_db_blocker.unblock():
        blocked = list(BlockedWord.objects.all())

    def block_again(using, **_):
        BlockedWord.objects.using(using).bulk_create(blocked, ignore_conflicts=True)

    # This sender has just stored the original list again.
    post_migrate.connect(block_again, apps.get_app_config("wordlists"), weak=False)


@pytest.fixture(autouse=True)
def empty_cache():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def far_from_midnight(request):
    """The clock runs from `START`, unless the test shares the real one with a whole site."""
    if SITE_FIXTURES.intersection(request.fixturenames):
        yield
    else:
        with time_machine.travel(START.timestamp()):
            yield


@pytest.fixture(autouse=True)
def seeded_contests(monkeypatch):
    """On about one small list in a hundred, a good bot loses to a naive one."""
    monkeypatch.setattr(draw_lists, "__defaults__", (Random(0),))


@pytest.fixture
def make_user(django_user_model):
    def make(name, **fields):
        return django_user_model.objects.create_user(name, password=PASSWORD, **fields)

    return make


@pytest.fixture
def user(make_user):
    return make_user("ada")


@pytest.fixture
def client_of():
    def signed_in(user):
        client = Client()
        client.force_login(user)
        return client

    return signed_in
