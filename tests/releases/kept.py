"""The files that are kept of a release, in a folder named after its version."""

import json
import lzma
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from tests.stack.servers import program

HERE = Path(__file__).parent
INSIDE = HERE / "inside"
# The day on which every kept site lives, so that no figure depends on today's date.
MOMENT = "2026-03-14T12:00:00+00:00"


def frozen(checkout):
    """The command of a site that runs scripts on this code, at that moment."""
    return (sys.executable, str(INSIDE / "frozen.py"), str(checkout), MOMENT)


class Release:
    def __init__(self, version):
        self.version = version
        self.folder = HERE / version
        self.backup = self.folder / "site.backup"
        self.visitors = self.folder / "visitors.json"
        self.figures = self.folder / "figures.json"
        self.schema = self.folder / "openapi.json"
        self.names = self.folder / "names.txt"
        self.templates = self.folder / "templates.txt"
        self.tag_libraries = self.folder / "tag_libraries.txt"
        self._secret_key = self.folder / "secret_key"

    def __str__(self):
        return self.version

    def visit(self, site):
        return json.loads(site.manage(INSIDE / "visit.py", self.visitors))

    def keep_template_names_of(self, checkout):
        folder = checkout / "templates"
        templates = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
        libraries = (path.stem for path in checkout.glob("*/templatetags/[!_]*.py"))
        for file, names in ((self.templates, templates), (self.tag_libraries, libraries)):
            file.write_text("".join(sorted(f"{name}\n" for name in names)))

    def keep_database_of(self, site):
        if url := site.environment.get("DATABASE_URL"):
            sql = subprocess.check_output([program("pg_dump"), "--no-owner", url])
        else:
            with closing(sqlite3.connect(site.data_dir / "site.sqlite3")) as sqlite:
                sql = "\n".join(sqlite.iterdump()).encode()
        self._dump_for(site).write_bytes(lzma.compress(sql))
        self._secret_key.write_text((site.data_dir / "secret_key").read_text())

    def put_database_in(self, site):
        """As the release left it. None of today's code has a hand in this."""
        sql = lzma.decompress(self._dump_for(site).read_bytes())
        site.data_dir.mkdir()
        (site.data_dir / "secret_key").write_text(self._secret_key.read_text())
        if url := site.environment.get("DATABASE_URL"):
            psql = [program("psql"), "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=on", url]
            subprocess.run(psql, input=sql, stdout=subprocess.DEVNULL, check=True)
        else:
            with closing(sqlite3.connect(site.data_dir / "site.sqlite3")) as sqlite:
                sqlite.executescript(sql.decode())

    def _dump_for(self, site):
        kind = "postgres" if "DATABASE_URL" in site.environment else "sqlite"
        return self.folder / f"{kind}.sql.xz"


RELEASES = [Release(path.parent.name) for path in sorted(HERE.glob("*/site.backup"))]
