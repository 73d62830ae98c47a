"""The web part: Granian, with a few processes of a few threads each."""

from contextlib import closing, suppress
from functools import partial

from django.conf import settings
from django.db import Error, connection
from django.urls import get_resolver
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from games.review.tables import TableKeeper
from solver.entropy.position import warm_up
from wordlesite.request_sizes import max_request_bytes
from wordlesite.serving.address import Address
from wordlesite.serving.request_buffer import RequestBuffer

SECONDS_TO_FINISH_REQUESTS = 2


def run(address: Address) -> None:
    # Forked processes share what is loaded here, and one that dies is replaced at once.
    keeper = TableKeeper()
    # No connection may cross a fork. If the database is down, the processes catch up later.
    with closing(connection), suppress(Error):
        keeper.catch_up()
    _load_application()
    server = Granian(
        settings.WSGI_APPLICATION,
        address=address.ip,
        port=address.port,
        interface=Interfaces.ASGINL,
        websockets=False,
        workers=settings.WEB_PROCESSES,
        workers_kill_timeout=SECONDS_TO_FINISH_REQUESTS,
        respawn_failed_workers=True,
        respawn_interval=0,
        log_level=LogLevels.error,
    )
    server.serve(target_loader=partial(_start_process, keeper), wrap_loader=False)


def _start_process(keeper: TableKeeper) -> RequestBuffer:
    keeper.go_on_in_the_background()
    return _load_application()


def _load_application() -> RequestBuffer:
    """Everything is loaded before the first request, so that no visitor waits for a compiler."""
    from wordlesite.wsgi import application

    get_resolver().check()
    warm_up()
    return RequestBuffer(application, settings.WEB_THREADS, max_request_bytes)
