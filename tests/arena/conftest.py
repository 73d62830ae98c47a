import pytest


@pytest.fixture
def ada(client_of, user):
    return client_of(user)
