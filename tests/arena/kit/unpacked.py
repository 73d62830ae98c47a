"""A downloaded kit, run by a Python that sees no package."""

import json
import os
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

BARE = (sys.executable, "-E", "-S")


def files_in(response):
    assert (response.status_code, response["Content-Type"]) == (200, "application/zip")
    with ZipFile(BytesIO(response.getvalue())) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Kit:
    def __init__(self, response, place):
        with ZipFile(BytesIO(response.content)) as archive:
            archive.extractall(place)
        (self.folder,) = place.iterdir()

    def run(self, *arguments, python=BARE, typed="", **environment):
        return subprocess.run(
            [*python, *arguments],
            cwd=self.folder,
            env=os.environ | environment,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    def write(self, source):
        (self.folder / "bot.py").write_bytes(source)

    def ruling_on(self, source, python=BARE):
        self.write(source)
        run = self.run("judge.py", "bot.py", "--json", python=python)
        assert run.stdout, run.stderr
        ruling = json.loads(run.stdout)
        assert (run.returncode == 0) == (ruling["verdict"] == "accepted")
        return ruling
