import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from solver.exact.workers import Workers


def test_the_thread_that_takes_ctrl_c_does_not_submit_each_item(monkeypatch):
    submit, callers = ThreadPoolExecutor.submit, []

    def noting(*arguments):
        callers.append(threading.current_thread())
        return submit(*arguments)

    monkeypatch.setattr(ThreadPoolExecutor, "submit", noting)
    with Workers(2) as workers:
        assert dict(workers.each(abs, range(-99, 0))) == {-n: n for n in range(1, 100)}
    assert callers.count(threading.current_thread()) == 1


def test_a_failure_to_hand_out_work_is_raised_and_not_waited_for(monkeypatch):
    submit = ThreadPoolExecutor.submit

    def refusing(pool, work, *items):
        if items:
            raise RuntimeError("can't start new thread")
        return submit(pool, work)

    monkeypatch.setattr(ThreadPoolExecutor, "submit", refusing)
    with Workers(2) as workers, pytest.raises(RuntimeError, match="new thread"):
        list(workers.each(abs, [1, 2]))
