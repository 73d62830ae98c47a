import signal
from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED_STATUS = 130


@contextmanager
def interruptible() -> Iterator[None]:
    """`kill` works like Ctrl+C, also in a script's background job, which starts deaf to SIGINT."""
    stops = [signal.SIGINT, signal.SIGTERM]
    # So does a terminal that closes, unless `nohup` has said otherwise.
    if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        stops.append(signal.SIGHUP)
    before = {stop: signal.signal(stop, signal.default_int_handler) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)
