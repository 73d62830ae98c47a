"""The site behind PgBouncer, and with options in its Redis address."""

import subprocess

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.stack.fixtures import servers_only, skipping_if_not_installed
from tests.stack.servers import Postgres, Redis, Server, free_port, program
from tests.stack.site import Site
from wordlesite.redis_options import RedisOptions

pytestmark = pytest.mark.slow

USE_CACHE_AND_BROKER = """
from django.core.cache import cache
from wordlesite.celery import app
cache.set("word", "crane")
app.send_task("nothing")
print(cache.get("word"))
"""


class PgBouncer(Server):
    user = Postgres.user

    def __init__(self, postgres):
        self._program = program("pgbouncer")
        super().__init__()
        (self.folder / "ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
        )

    def command(self):
        return [self._program, "ini"]

    def url(self, database):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class RedisWithTls(Redis):
    def command(self):
        self.tls_port, self.certificate = free_port(), self.folder / "certificate"
        files = ["-keyout", "key", "-out", "certificate", "-subj", "/CN=localhost"]
        new = ["-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"]
        subprocess.run([program("openssl"), "req", *new, *files], cwd=self.folder, check=True)
        tls = [
            "--tls-cert-file",
            "certificate",
            "--tls-key-file",
            "key",
            "--tls-auth-clients",
            "no",
        ]
        return [*super().command(), "--tls-port", str(self.tls_port), *tls]


@servers_only
def test_behind_a_transaction_pooler_a_start_leaves_no_lock(site, postgres, tmp_path):
    direct = site.environment["DATABASE_URL"]
    with skipping_if_not_installed():
        pooler = PgBouncer(postgres)
    with pooler:
        pooled = pooler.url(direct.rpartition("/")[2])
        for _ in range(2):
            site.start("scheduler", DATABASE_URL=pooled).stop()
            assert not site.query("SELECT 1 FROM pg_locks WHERE locktype = 'advisory'")
        assert "Saved" in site.manage("backup", tmp_path / "site.backup", DATABASE_URL=pooled)


def test_the_cache_and_the_broker_both_follow_the_options(tmp_path):
    with skipping_if_not_installed():
        redis = RedisWithTls()
    with redis:
        secure = f"rediss://localhost:{redis.tls_port}/0"
        for url in (
            f"{redis.url}?health_check_interval=10&socket_keepalive=true&client_name=site&db=2",
            f"{secure}?ssl_cert_reqs=CERT_NONE",
            f"{secure}?ssl_cert_reqs=required&ssl_ca_certs={redis.certificate}",
        ):
            assert Site(tmp_path, REDIS_URL=url).python(USE_CACHE_AND_BROKER) == "crane\n"
        untrusted = Site(tmp_path, REDIS_URL=secure).attempt("shell", "-c", USE_CACHE_AND_BROKER)
        assert "CERTIFICATE_VERIFY_FAILED" in untrusted.stderr
        assert untrusted.returncode


@pytest.mark.parametrize(
    ("url", "option"),
    [
        ("redis://:s3cret@host?protocol=3", "protocol"),
        ("redis://:s3cret@host?health_check_interval=often", "health_check_interval"),
        ("redis://:s3cret@host?socket_timeout=0", "socket_timeout"),
        ("redis://:s3cret@host?socket_connect_timeout=nan", "socket_connect_timeout"),
        ("redis://:s3cret@host?client_name=my+site", "client_name"),
        ("redis://:s3cret@host?db=-1", "db"),
        ("redis://:s3cret@host?ssl_cert_reqs=none", "ssl_cert_reqs"),
        ("rediss://:s3cret@host?ssl_cert_reqs=maybe", "ssl_cert_reqs"),
    ],
)
def test_an_option_that_cannot_work_is_refused_by_name(url, option):
    with pytest.raises(ImproperlyConfigured, match=option) as refusal:
        RedisOptions(url)
    assert "s3cret" not in str(refusal.value)
