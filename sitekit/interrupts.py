import signal
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED_STATUS = 130


@contextmanager
def interruptible() -> Iterator[None]:
    """Makes SIGINT and SIGTERM raise KeyboardInterrupt.

    That includes a script's background job, which starts with SIGINT ignored.
    """
    stops = [signal.SIGINT, signal.SIGTERM]
    # Closing the terminal interrupts too, unless the command was started under `nohup`.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stops.append(signal.SIGHUP)
    before = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
