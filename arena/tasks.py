from threading import Event

from celery import shared_task, signals

from arena.queue import judging
from arena.queue.turns import JUDGE_NEXT_TASK

_stop = Event()


@shared_task(name=JUDGE_NEXT_TASK)
def judge_next() -> None:
    """Takes no id: turns are fair only if they are given out when a worker is free."""
    judging.judge_next(_stop)


@signals.worker_shutting_down.connect
def _stop_judging(**_: object) -> None:
    _stop.set()
