"""Keeps a release: python -m tests.releases.keep CHECKOUT_OF_THE_RELEASE VERSION"""

import json
import sys
import tempfile
from pathlib import Path

from tests.releases.kept import INSIDE, Release, frozen
from tests.stack.servers import Postgres
from tests.stack.site import Site


def keep(checkout, release, scratch, postgres):
    release.folder.mkdir()
    manage_py = checkout / "manage.py"
    options = {"command": frozen(checkout), "PYTHONDONTWRITEBYTECODE": "1"}

    site = Site(scratch / "sqlite", **options)
    _write(release.visitors, json.loads(site.manage(INSIDE / "fill.py")))
    _write(
        release.schema, json.loads(site.manage(manage_py, "spectacular", "--format=openapi-json"))
    )
    release.names.write_text(site.manage(INSIDE / "names.py", checkout))
    release.keep_template_names_of(checkout)
    site.manage(manage_py, "backup", release.backup)
    release.keep_database_of(site)

    moved = Site(scratch / "postgres", DATABASE_URL=postgres.new_database(), **options)
    moved.manage(manage_py, "restore", release.backup)
    release.keep_database_of(moved)

    shown = release.visit(site)
    assert shown["later"] == shown["at once"]
    _write(release.figures, {"reads": shown["at once"], "writes": shown["writes"]})


def _write(path, content):
    path.write_text(json.dumps(content, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, Postgres() as postgres:
        keep(Path(sys.argv[1]).resolve(), Release(sys.argv[2]), Path(scratch), postgres)
