"""The web part: Granian, with a few processes of a few threads each."""

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.urls import get_resolver
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from solver.entropy.position import warm_up
from wordlesite.serving.address import Address

SECONDS_TO_FINISH_REQUESTS = 2


def run(address: Address) -> None:
    # Forked processes share what is loaded here, and one that dies is replaced at once.
    _load_application()
    server = Granian(
        settings.WSGI_APPLICATION,
        address=address.ip,
        port=address.port,
        interface=Interfaces.WSGI,
        workers=settings.WEB_PROCESSES,
        blocking_threads=settings.WEB_THREADS,
        # A thread that ends takes its database connection with it.
        blocking_threads_idle_timeout=settings.DATABASES["default"]["CONN_MAX_AGE"],
        workers_kill_timeout=SECONDS_TO_FINISH_REQUESTS,
        respawn_failed_workers=True,
        respawn_interval=0,
        log_level=LogLevels.error,
    )
    server.serve(target_loader=_load_application, wrap_loader=False)


def _load_application() -> WSGIHandler:
    """Everything is loaded before the first request, so that no visitor waits for a compiler."""
    from wordlesite.wsgi import application

    get_resolver().check()
    warm_up()
    return application
