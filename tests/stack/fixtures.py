"""Fixtures for real sites. A test that takes `site` or `new_site` runs on both stacks."""

import shutil
from contextlib import ExitStack, contextmanager
from functools import cache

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
def template_for(request, tmp_path_factory):
    """For each stack, a site that has had its first start, so that later tests need not wait."""

    @cache
    def started_once(stack):
        template = Site(tmp_path_factory.mktemp("template"))
        with ExitStack() as servers:
            if stack == SERVERS:
                postgres, redis = request.getfixturevalue("postgres"), Redis()
                template.environment["DATABASE_URL"] = postgres.new_database()
                template.environment["REDIS_URL"] = servers.enter_context(redis).url
            template.python(FIRST_START)
        return template

    return started_once


@pytest.fixture
def site(request, stack, new_site, template_for):
    """A stopped site with an empty queue, and nobody's games."""
    template = template_for(stack)
    shutil.copytree(template.data_dir, new_site.data_dir)
    if stack == SERVERS:
        database = template.environment["DATABASE_URL"].rpartition("/")[2]
        new_site.environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database(
            template=database
        )
    return new_site


@pytest.fixture(scope="module")
def shared_site(template_for, tmp_path_factory):
    """One running web process on the embedded stack, for a module's tests that do it no harm."""
    with Site(tmp_path_factory.mktemp("shared"), WEB_PROCESSES="1") as site:
        shutil.copytree(template_for(EMBEDDED).data_dir, site.data_dir)
        site.start("web")
        yield site
    print(site.logs())
