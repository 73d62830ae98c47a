"""Follows the Dockerfile with no container engine, in a folder that stands for the image's root.

Its paths are moved into that folder, this machine's Python stands for the base image, and an
existing user stands for the image's own.
"""

import json
import os
import pwd
import re
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path

from tests.stack.servers import NotInstalled
from tests.stack.site import PROJECT, Serve

DOCKERFILE = PROJECT / "deploy" / "Dockerfile"
_IMAGES_PATH = re.compile(r"(?<![\w/])(?=/(?:opt|data|tmp|usr/local)\b)")
_AS_ROOT = os.geteuid() == 0
_USER = pwd.getpwnam("nobody") if _AS_ROOT else pwd.getpwuid(os.geteuid())
_AS_THE_USER = {"user": _USER.pw_uid, "group": _USER.pw_gid, "extra_groups": []} if _AS_ROOT else {}
_FOR_PIP = re.compile(r"PIP_|SSL_|\w+_proxy$", re.IGNORECASE)


def instructions():
    text = re.sub(r"(?m)^\s*#.*\n", "", DOCKERFILE.read_text()).replace("\\\n", "")
    return [tuple(line.split(maxsplit=1)) for line in text.splitlines() if line]


def _a_python_for_the_user():
    """One in root's home folder is out of its reach."""
    for python in (Path(sys.executable).resolve(), Path("/usr/bin/python3")):
        check = ["sh", "-c", '"$0" -c "import ensurepip, tomllib"', python]
        if subprocess.run(check, cwd="/", capture_output=True, **_AS_THE_USER).returncode == 0:
            return python
    raise NotInstalled("no Python 3.11 with venv is open to an ordinary user")


def _copy_the_context(target):
    """Reads .dockerignore, which leaves out everything, names exceptions, and leaves out names."""
    lines = (PROJECT / ".dockerignore").read_text().splitlines()
    first, *rules = (line for line in lines if not line.startswith("#"))
    assert first == "*"
    ignore = shutil.ignore_patterns(*(rule[3:] for rule in rules if fnmatch(rule, "[*][*]/*")))
    for name in (rule[1:] for rule in rules if rule.startswith("!")):
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        if (PROJECT / name).is_dir():
            shutil.copytree(PROJECT / name, target / name, ignore=ignore)
        else:
            shutil.copy(PROJECT / name, target / name)


class Image:
    def __init__(self, root):
        if sys.platform != "linux":
            raise NotInstalled("the image's steps need Linux")
        self.root = root
        self.settings = {}
        programs = root / "usr/local/bin"
        programs.mkdir(parents=True)
        (programs / "python").symlink_to(_a_python_for_the_user())
        for name in ("groupadd", "useradd"):
            (programs / name).symlink_to(shutil.which("true"))
        self.environment = {"PATH": f"{programs}:/usr/bin:/bin", "LANG": "C.UTF-8"}
        root.chmod(0o755)
        self.empty_tmp()

    def build(self):
        for name, text in instructions():
            self._follow(name, self._moved(text))
        # Layers do not keep file times exactly.
        for file in self.root.glob("opt/**/solver/**/*.py"):
            os.utime(file, (0, 0))
        return self

    def empty_tmp(self):
        """As for a new container."""
        shutil.rmtree(self.root / "tmp", ignore_errors=True)
        (self.root / "tmp").mkdir()
        (self.root / "tmp").chmod(0o1777)

    def start(self, *arguments, log, **settings):
        command = [*json.loads(self.settings["ENTRYPOINT"]), *arguments]
        if _AS_ROOT:
            ids = [f"--reuid={_USER.pw_uid}", f"--regid={_USER.pw_gid}", "--clear-groups"]
            command = ["setpriv", *ids, "--no-new-privs", *command]
        command = ["env", f"--chdir={self.settings['WORKDIR']}", *command]
        return Serve(command, self.environment | settings, log)

    def run(self, command, **settings):
        """As `docker exec` does."""
        return subprocess.run(
            command,
            env=self.environment | settings,
            cwd=self.settings["WORKDIR"],
            capture_output=True,
            text=True,
            **_AS_THE_USER,
        )

    @property
    def command(self):
        return json.loads(self.settings["CMD"])

    def check_health(self, **settings):
        return self.run(json.loads(self.settings["HEALTHCHECK"].partition("CMD")[2]), **settings)

    def _moved(self, text):
        return _IMAGES_PATH.sub(str(self.root), text)

    def _follow(self, name, text):
        if name == "COPY":
            source, target = text.split()
            assert source == "."
            _copy_the_context(Path(target))
            script = Path(target, "deploy/entrypoint.sh")
            script.write_text(self._moved(script.read_text()))
        elif name == "RUN":
            text = re.sub(r"--owner \d+", f"--owner {_USER.pw_uid}", text)
            text = re.sub(r"--group \d+", f"--group {_USER.pw_gid}", text)
            for_pip = {key: value for key, value in os.environ.items() if _FOR_PIP.match(key)}
            environment = self.environment | for_pip
            subprocess.run(text, shell=True, env=environment, cwd=self.root, umask=0o22, check=True)
        elif name == "ENV":
            self.environment |= dict(pair.split("=") for pair in text.split())
        else:
            known = "FROM VOLUME WORKDIR USER EXPOSE HEALTHCHECK ENTRYPOINT CMD"
            assert name in known.split(), f"{name} is not followed here"
            self.settings[name] = text
