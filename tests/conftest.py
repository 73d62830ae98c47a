import pytest
from django.core.cache import cache
from django.test import Client
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

PASSWORD = "correct horse battery"


@pytest.fixture(autouse=True)
def empty_cache():
    cache.clear()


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
