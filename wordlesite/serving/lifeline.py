"""How a part ends when its supervisor is killed and can send no signal.

The part's standard input is a pipe that only the supervisor holds open, and the part leads a
process group of its own.
"""

import os
import signal
import threading
import time

GRACE_SECONDS = 5
_STANDARD_INPUT = 0


def hold() -> None:
    threading.Thread(target=_stop_when_cut, name="lifeline", daemon=True).start()


def _stop_when_cut() -> None:
    os.read(_STANDARD_INPUT, 1)
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(GRACE_SECONDS)
    os.killpg(os.getpid(), signal.SIGKILL)
