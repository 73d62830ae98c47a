"""What the load benchmarks share: real sites on private servers, and visitors for them."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.stack.servers import Postgres, Redis
from tests.stack.site import Site

_ANONYMOUS_COOKIES = """
import json, uuid
from django.http import HttpResponse
from games.daily.visitors import COOKIE_NAME
cookies = []
for _ in range({count}):
    response = HttpResponse()
    response.set_signed_cookie(COOKIE_NAME, uuid.uuid4().hex)
    cookies.append(f"{{COOKIE_NAME}}={{response.cookies[COOKIE_NAME].value}}")
print(json.dumps(cookies))
"""
_SIGNED_IN_COOKIES = """
import json, uuid
from django.test import Client
cookies = []
for _ in range({count}):
    client = Client()
    user = User.objects.create_user(uuid.uuid4().hex, is_staff={admin}, is_superuser={admin})
    client.force_login(user)
    cookies.append(f"sessionid={{client.cookies['sessionid'].value}}")
print(json.dumps(cookies))
"""


@contextmanager
def site_on(postgres: Postgres, **settings: str) -> Iterator[Site]:
    """A migrated site with a database and a Redis of its own."""
    with tempfile.TemporaryDirectory() as folder, Redis() as redis:
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        site = Site(Path(folder))
        site.environment |= {**urls, "NEW_GAMES_PER_HOUR": "1000000", **settings}
        with site:
            site.manage("migrate")
            yield site


def anonymous_cookies(site: Site, count: int) -> list[str]:
    return list(json.loads(site.python(_ANONYMOUS_COOKIES.format(count=count))))


def signed_in_cookies(site: Site, count: int, *, admin: bool = False) -> list[str]:
    return list(json.loads(site.python(_SIGNED_IN_COOKIES.format(count=count, admin=admin))))
