import pytest

from tests.games.factories import make_puzzle


@pytest.fixture
def puzzle(db):
    """Today's puzzle, whose answer is REBUS."""
    return make_puzzle()


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    """A context in which writes behave as if they had been committed."""
    return lambda: django_capture_on_commit_callbacks(execute=True)
