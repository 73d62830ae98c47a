"""Runs a command with DATABASE_URL and REDIS_URL naming private servers."""

import os
import subprocess
import sys

from tests.stack.servers import NotInstalled, Postgres, Redis


def main(command: list[str]) -> int | str:
    try:
        with Postgres(waits_for_the_disk=False) as postgres, Redis() as redis:
            urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
            return subprocess.call(command, env=os.environ | urls)
    except NotInstalled as reason:
        return str(reason)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
