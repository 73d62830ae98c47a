import signal

import pytest

from sitekit.interrupts import interruptible


@pytest.fixture(autouse=True)
def restore_hangups():
    before = signal.getsignal(signal.SIGHUP)
    yield
    signal.signal(signal.SIGHUP, before)


def test_a_terminal_that_closes_interrupts():
    signal.signal(signal.SIGHUP, lambda *_: None)
    with pytest.raises(KeyboardInterrupt), interruptible():
        signal.raise_signal(signal.SIGHUP)


def test_nohup_still_holds():
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with interruptible():
        assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
