"""The real settings, with a data folder that lasts as long as the test run."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

# Compiled code is kept between runs, as it is on a real site.
os.environ.setdefault("NUMBA_CACHE_DIR", str(Path(__file__).parent.parent / ".numba_cache"))
# Otherwise a thread spins for a while in every process that imports numpy.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ["DATA_DIR"] = tempfile.mkdtemp(prefix="wordlesite-tests-")
atexit.register(shutil.rmtree, os.environ["DATA_DIR"], ignore_errors=True)
if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and (url := os.environ.get("REDIS_URL")):
    # Every test empties the cache, so each of pytest's workers has a Redis database of its own.
    os.environ["REDIS_URL"] = urlsplit(url)._replace(path=worker.replace("gw", "/")).geturl()

from wordlesite.settings import *  # noqa: E402, F403
from wordlesite.settings import DATA_DIR, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, because threads must race on real locks.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
