import gzip
import json
import stat

import pytest
from django.core.management import CommandError, call_command

from tests.stack import programs
from tests.stack.client import Client
from tests.stack.fixtures import embedded_only, servers_only
from tests.stack.site import Site
from wordlesite.backups import files

pytestmark = pytest.mark.slow

# Django's own serializer, so that the comparison does not rest on the code under test.
# PostgreSQL keeps the keys of JSON in an order of its own.
EVERY_ROW = """
import json
from django.apps import apps
from django.core import serializers
for model in apps.get_models():
    for row in serializers.serialize("python", model._base_manager.order_by("pk")):
        print(json.dumps(row, sort_keys=True, ensure_ascii=False, default=repr))
"""
MOVE_IN = """
from tests.wordlesite.test_moving_in import move_in
move_in(User.objects.get(username="ada"))
"""
HEADER = files.Header([("auth", "0001_initial")], "secret")


def use(site):
    """Leaves a row of most kinds. Returns an anonymous visitor and a signed-in one."""
    site.manage("demo", "--players=8", "--days=4", "--seed=1")
    serve = site.start()
    stranger, ada = Client(site.url), Client(site.url).sign_up("ada")
    stranger.play(["salet", "crwth"], number=4)
    ada.upload(f"print('\\0 é \\N{{GRINNING FACE}}')\n{programs.FIRST_CANDIDATE}", name="Zoë's")
    site.python(MOVE_IN)
    site.wait_until_judged()
    # The scheduler would go on summing games after the backup's moment.
    serve.stop()
    return site.start("web"), stranger, ada


def assert_site_moves_whole(site, target):
    serve, stranger, ada = use(site)
    backup = site.folder / "site.backup"
    site.manage("backup", backup)
    serve.stop()
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600

    target.manage("restore", backup)
    rows = site.python(EVERY_ROW)
    assert "Zoë's" in rows
    assert target.python(EVERY_ROW) == rows

    target.port = site.port
    target.start("web")
    assert len(stranger.puzzle()["game"]["rows"]) == 2
    assert stranger.guess("soare", 3, number=4).ok
    assert ada.upload(programs.FIRST_CANDIDATE)
    assert Client(site.url).sign_up("bob").play(["salet"], number=4)

    again = target.attempt("restore", backup)
    assert again.returncode == 1
    assert "has accounts or games" in again.stderr
    assert target.query("SELECT COUNT(*) FROM auth_user WHERE username = 'bob'") == [(1,)]


@embedded_only
def test_a_site_moves_whole_from_sqlite_to_postgres(site, tmp_path, postgres, redis):
    urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
    with Site(tmp_path / "target", **urls) as target:
        assert_site_moves_whole(site, target)


@servers_only
def test_a_backup_of_postgres_is_restored_whole_over_a_site_that_nobody_used(site, tmp_path):
    with Site(tmp_path / "target") as target:
        target.start("scheduler").stop()
        assert_site_moves_whole(site, target)


def test_an_older_versions_backup_is_migrated_and_a_changed_key_is_reported(tmp_path):
    old, new = Site(tmp_path / "old"), Site(tmp_path / "new", SECRET_KEY="another")
    old.manage("migrate", "auth", "0003")
    old.query("INSERT INTO auth_group (id, name) VALUES (7, 'editors')")
    old.manage("backup", tmp_path / "old.backup")

    result = new.attempt("restore", tmp_path / "old.backup")
    assert result.returncode == 0
    assert "SECRET_KEY is not the key" in result.stderr
    assert (new.data_dir / "secret_key").read_text() == (old.data_dir / "secret_key").read_text()
    assert new.query("SELECT id, name FROM auth_group") == [(7, "editors")]
    new.manage("migrate", "--check")


def test_a_folder_with_no_site_is_not_backed_up(tmp_path):
    result = Site(tmp_path).attempt("backup", tmp_path / "empty.backup")
    assert "holds no site" in result.stderr
    assert not (tmp_path / "empty.backup").exists()


def test_a_backup_never_overwrites_a_file(tmp_path):
    (tmp_path / "notes").write_text("mine")
    with pytest.raises(CommandError, match="exists already"):
        call_command("backup", tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "mine"


def test_an_interrupted_backup_leaves_no_file(tmp_path):
    def batches():
        yield files.Batch("auth.Group", ["id", "name"], [(1, "editors")])
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        files.write(tmp_path / "site.backup", HEADER, batches())
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda whole: whole[:-20], "is damaged"),
        (lambda whole: whole[:-6] + b"oops" + whole[-2:], "is damaged"),
        (lambda whole: b"SQLite format 3\0", "is not a backup"),
        (lambda whole: b"", "not written by the backup command"),
        (lambda whole: gzip.compress(json.dumps([]).encode()), "not written by the backup command"),
    ],
    ids=["cut short", "altered", "another file", "empty", "dumpdata's"],
)
def test_a_bad_file_is_refused_before_the_database_is_opened(tmp_path, spoil, complaint):
    backup = tmp_path / "site.backup"
    files.write(backup, HEADER, [files.Batch("auth.Group", ["id", "name"], [(1, "editors")])])
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(CommandError, match=complaint):
        call_command("restore", backup)


def test_a_later_versions_backup_is_refused(tmp_path):
    files.write(tmp_path / "site.backup", files.Header([("games", "9999_later")], "secret"), [])
    result = Site(tmp_path).attempt("restore", tmp_path / "site.backup")
    assert "games.9999_later" in result.stderr
    assert result.returncode == 1
