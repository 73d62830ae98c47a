"""Fixtures for real sites. A test that takes `site` or `new_site` runs on both stacks."""

import shutil
from contextlib import contextmanager

import pytest

from tests.stack.servers import NotInstalled, Postgres, Redis
from tests.stack.site import Site

EMBEDDED, SERVERS = "embedded", "postgres+redis"
embedded_only = pytest.mark.parametrize("stack", [EMBEDDED])
servers_only = pytest.mark.parametrize("stack", [SERVERS])

# Judging the house programs would take most of a minute. A test that wants them takes `new_site`.
FIRST_START = """
from threading import Event
from django.core.cache import cache
from django.utils import timezone
from arena.queue.judging import judge_next
from arena.entries.submissions import withdraw
from games.review.tables import TableKeeper
from wordlesite.celery import app
from wordlesite.serving.preparation import prepare

prepare(static_files=True)
TableKeeper().catch_up()
for program in Submission.objects.filter(kind="program"):
    withdraw(program, timezone.now())
while judge_next(Event()):
    pass
with app.connection_for_read() as broker:
    while broker.default_channel.basic_get(app.conf.task_default_queue, no_ack=True):
        pass
cache.clear()
"""


@contextmanager
def skipping_if_not_installed():
    try:
        yield
    except NotInstalled as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def postgres():
    with skipping_if_not_installed():
        server = Postgres(waits_for_the_disk=False)
    with server:
        yield server


@pytest.fixture
def redis():
    with skipping_if_not_installed():
        server = Redis()
    with server:
        yield server


@pytest.fixture(params=[EMBEDDED, SERVERS])
def stack(request):
    return request.param


@pytest.fixture
def new_site(request, stack, tmp_path):
    """A site that has never been started."""
    with Site(tmp_path / "site") as site:
        if stack == SERVERS:
            site.environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
            site.environment["REDIS_URL"] = request.getfixturevalue("redis").url
        yield site
    # Pytest shows this with a failure.
    print(site.logs())


@pytest.fixture(scope="session")
def templates():
    """For each stack, a site that has had its first start, so that later tests need not wait."""
    return {}


@pytest.fixture
def site(request, stack, new_site, templates, tmp_path_factory):
    """A stopped site with an empty queue, and nobody's games."""
    if stack not in templates:
        template = Site(tmp_path_factory.mktemp("template"))
        template.environment = new_site.environment | {"DATA_DIR": str(template.data_dir)}
        template.python(FIRST_START)
        templates[stack] = template
    shutil.copytree(templates[stack].data_dir, new_site.data_dir)
    if stack == SERVERS:
        database = templates[stack].environment["DATABASE_URL"].rpartition("/")[2]
        new_site.environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database(
            template=database
        )
    return new_site
