"""Fixtures for real sites. A test that takes `site` or `new_site` runs on both stacks."""

import shutil
from contextlib import contextmanager

import pytest

from tests.stack.servers import NotInstalled, Postgres, Redis
from tests.stack.site import Site

EMBEDDED, SERVERS = "embedded", "postgres+redis"
embedded_only = pytest.mark.parametrize("stack", [EMBEDDED])
servers_only = pytest.mark.parametrize("stack", [SERVERS])


@contextmanager
def skipping_if_not_installed():
    try:
        yield
    except NotInstalled as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def postgres():
    with skipping_if_not_installed():
        server = Postgres()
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
    """A stopped site with its house bots judged, and nobody's games."""
    if stack not in templates:
        with Site(tmp_path_factory.mktemp("template")) as template:
            template.environment = new_site.environment | {"DATA_DIR": str(template.data_dir)}
            template.start(WORKERS="2")
            template.wait_until_judged()
        shutil.rmtree(template.data_dir / "cache", ignore_errors=True)
        templates[stack] = template
        if stack == SERVERS:
            request.getfixturevalue("redis").restart()
    shutil.copytree(templates[stack].data_dir, new_site.data_dir)
    if stack == SERVERS:
        database = templates[stack].environment["DATABASE_URL"].rpartition("/")[2]
        new_site.environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database(
            template=database
        )
    return new_site
